package dev.faultline.slicer.label;

/**
 * A label says who wants a value, and 0 says that nobody does. The backward pass only combines
 * labels, so the same pass yields slices for all criteria at once, or the shortest chains.
 */
public abstract sealed class Labels permits SetLabels, ChainLabels {
  /** The label of a criterion, by its number. */
  public abstract int criterion(int number, int line, boolean failed);

  /** The label of something that is wanted for two reasons. */
  public abstract int union(int first, int second);

  /** Carries a label along a data, control, call or exception dependence. */
  public abstract int through(int label, Dependence dependence, String detail);

  /** Carries a label along a potential dependence. */
  public abstract int potential(int label, Dependence dependence, String detail);

  /** Notes that a line is wanted, and returns the label for what the line depends on. */
  public abstract int visit(int line, int label);

  /** Whether no potential dependence from {@code all} could add to this label. */
  public abstract boolean covers(int label, int all);

  /** Whether a failed criterion has this label in its slice. */
  public abstract boolean fails(int label);
}
