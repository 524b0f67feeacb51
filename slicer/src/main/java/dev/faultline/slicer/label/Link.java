package dev.faultline.slicer.label;

import org.jspecify.annotations.Nullable;

/** One step of a dependence chain. Compared by identity, because chains can be long. */
public final class Link {
  /** The step that depends on this one; null at the criterion. */
  public final @Nullable Link parent;

  public final int line;
  public final Dependence dependence;
  public final String detail;

  /** The test or fixture in which the line ran; empty for the failing test itself. */
  public final String origin;

  /** The length of the chain, in which a potential dependence outweighs any number of real ones. */
  public final long cost;

  Link(
      @Nullable Link parent,
      int line,
      Dependence dependence,
      String detail,
      String origin,
      long cost) {
    this.parent = parent;
    this.line = line;
    this.dependence = dependence;
    this.detail = detail;
    this.origin = origin;
    this.cost = cost;
  }
}
