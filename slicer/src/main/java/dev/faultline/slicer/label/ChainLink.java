package dev.faultline.slicer.label;

import dev.faultline.spectra.Step.Dependence;
import org.jspecify.annotations.Nullable;

/** One step of a dependence chain. Compared by identity, because chains can be long. */
public final class ChainLink {
  /** The step that depends on this one; null at the criterion. */
  public final @Nullable ChainLink parent;

  public final int line;

  /**
   * The id of the line's last instance on the chain, in its span; or {@link Labels#NO_INSTANCE}.
   */
  public final long instance;

  /** The id of that span. */
  public final int span;

  /** The line of the criterion at which the chain starts. */
  public final int check;

  public final Dependence dependence;
  public final String detail;

  /** The test or fixture in which the line ran; empty for the failing test itself. */
  public final String origin;

  /** The length of the chain, in which a potential dependence outweighs any number of real ones. */
  public final long cost;

  ChainLink(
      @Nullable ChainLink parent,
      int line,
      long instance,
      int span,
      Dependence dependence,
      String detail,
      String origin,
      long cost) {
    this.parent = parent;
    this.line = line;
    this.instance = instance;
    this.span = span;
    this.check = parent == null ? line : parent.check;
    this.dependence = dependence;
    this.detail = detail;
    this.origin = origin;
    this.cost = cost;
  }
}
