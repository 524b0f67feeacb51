package dev.faultline.trace;

import java.util.List;

/** The probes of one method. */
public final class TracedMethod {
  /** How closely the method is followed. The order is part of the format. */
  public enum Detail {
    /** Every segment, with its operands. */
    FULL,
    /** Lines and branches alone. */
    LINES,
    /** Entry and exit alone. */
    METHOD
  }

  /** The method's position in its class file. */
  public final int index;

  public final Detail detail;
  public final List<Site> sites;

  public TracedMethod(int index, Detail detail, List<Site> sites) {
    this.index = index;
    this.detail = detail;
    this.sites = sites;
  }
}
