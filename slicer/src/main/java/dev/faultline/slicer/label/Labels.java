package dev.faultline.slicer.label;

import dev.faultline.spectra.Step.Dependence;

/**
 * A label stands for a set of those who depend on a value, and 0 for nobody. The backward pass only
 * combines labels, so what it finds depends on who is counted: a test's criteria for its slices,
 * the criteria of later tests for what they inherit, one failure for the chains to it, or every
 * instance for a recording. The common cases are final and tiny, so that any compiler inlines them.
 */
public abstract sealed class Labels
    permits CriterionLabels, CrossTestLabels, ChainLabels, GraphLabels {
  /** In place of an instance's id, for a line of a method that has no statements. */
  public static final long NO_INSTANCE = -1;

  private final boolean followsEdges;

  Labels(boolean followsEdges) {
    this.followsEdges = followsEdges;
  }

  /** The label of a criterion, by its number. */
  public abstract int criterion(int number, int line, boolean failed);

  /** The label of all who are in either set. Of two chains to one failure, the shorter stays. */
  public final int union(int first, int second) {
    return first == 0 || second == 0 || first == second ? first | second : merge(first, second);
  }

  /** The union of two different labels, neither of which is 0. */
  abstract int merge(int first, int second);

  /** Carries a label along a data, control, call or exception dependence. */
  public final int through(int label, Dependence dependence, String detail) {
    return followsEdges ? follow(label, dependence, detail) : label;
  }

  /** Carries a label along a data dependence through a local variable with this name. */
  public final int local(int label, String name) {
    return followsEdges ? followLocal(label, name) : label;
  }

  int followLocal(int label, String name) {
    return follow(label, Dependence.DATA, name);
  }

  /** Carries a label along a data dependence through the heap, in a cell with this name. */
  public final int data(int label, String name) {
    return followsEdges ? follow(label, Dependence.DATA, name) : label;
  }

  /** Lets a chain pass through a call's line, without putting that line in a slice. */
  public final int via(int line, long instance, int label, String callee) {
    return followsEdges
        ? follow(visit(line, instance, label), Dependence.EXCEPTION, callee)
        : label;
  }

  int follow(int label, Dependence dependence, String detail) {
    return label;
  }

  /** Carries a label along a potential dependence. */
  public abstract int potential(int label, Dependence dependence, String detail);

  /** Puts an instance in the label's slices, and returns the label for what it depends on. */
  public abstract int visit(int line, long instance, int label);

  /** Whether no potential dependence from {@code all} could add to this label. */
  public abstract boolean covers(int label, int all);

  /** Whether a failed criterion has this label in its slice. */
  public abstract boolean fails(int label);

  /** The failed criteria that have a label in their slice, and not only among the relevant. */
  public abstract int ofFailures(int label);

  /** The failed criteria that have a label among the relevant. */
  public abstract int relevantToFailures(int label);
}
