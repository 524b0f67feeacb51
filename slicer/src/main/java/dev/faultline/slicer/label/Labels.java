package dev.faultline.slicer.label;

/**
 * A label says who wants a value, and 0 says that nobody does. The backward pass only combines
 * labels, so the same pass yields slices for all criteria at once, what later tests inherit, or the
 * shortest chains. The common cases are final and tiny, so that any compiler inlines them.
 */
public abstract sealed class Labels permits SetLabels, HeirLabels, ChainLabels {
  private final boolean followsEdges;

  Labels(boolean followsEdges) {
    this.followsEdges = followsEdges;
  }

  /** The label of a criterion, by its number. */
  public abstract int criterion(int number, int line, boolean failed);

  /** The label of something that is wanted for two reasons. */
  public final int union(int first, int second) {
    return first == 0 || second == 0 || first == second ? first | second : merge(first, second);
  }

  /** The union of two different labels, neither of which is 0. */
  abstract int merge(int first, int second);

  /** Carries a label along a data, control, call or exception dependence. */
  public final int through(int label, Dependence dependence, String detail) {
    return followsEdges ? follow(label, dependence, detail) : label;
  }

  /** Lets a chain pass through a call's line, without putting that line in a slice. */
  public final int via(int line, int label, String callee) {
    return followsEdges ? follow(visit(line, label), Dependence.EXCEPTION, callee) : label;
  }

  int follow(int label, Dependence dependence, String detail) {
    return label;
  }

  /** Carries a label along a potential dependence. */
  public abstract int potential(int label, Dependence dependence, String detail);

  /** Notes that a line is wanted, and returns the label for what the line depends on. */
  public abstract int visit(int line, int label);

  /** Whether no potential dependence from {@code all} could add to this label. */
  public abstract boolean covers(int label, int all);

  /** Whether a failed criterion has this label in its slice. */
  public abstract boolean fails(int label);
}
