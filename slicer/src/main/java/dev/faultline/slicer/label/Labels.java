package dev.faultline.slicer.label;

import dev.faultline.spectra.Step.Dependence;
import java.util.Arrays;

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

  /** Zero if labels that are not negative are bit sets; otherwise negative. */
  private final int notBitSets;

  /** For each line, and first for none, the set with which it was last visited. */
  private int[] lastVisits = new int[0];

  /** What a label is. */
  enum Form {
    /** A bit set, or if negative the number of a set. */
    BITS,
    /** The number of a set. */
    SET,
    /** Something that each dependence and each instance changes. */
    PATH
  }

  Labels(Form form) {
    this.followsEdges = form == Form.PATH;
    this.notBitSets = form == Form.BITS ? 0 : -1;
  }

  /** False if a label stays the same along every real dependence, as a set of criteria does. */
  public final boolean followsEdges() {
    return followsEdges;
  }

  /** The label of a criterion, by its number. */
  public abstract int criterion(int number, int line, boolean failed);

  /** The label of all who are in either set. Of two chains to one failure, the shorter stays. */
  public final int union(int first, int second) {
    return (first | second | notBitSets) >= 0 ? first | second : unionOfNumbers(first, second);
  }

  private int unionOfNumbers(int first, int second) {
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
  public final int visit(int line, long instance, int label) {
    return hasVisited(line, label) ? label : visitAnew(line, instance, label);
  }

  /** Whether it is known that a visit would change nothing, which holds for most. */
  public final boolean hasVisited(int line, int label) {
    int[] last = lastVisits;
    return label == 0 || (line + 1 < last.length && last[line + 1] == label);
  }

  private int visitAnew(int line, long instance, int label) {
    if (!followsEdges) {
      if (line + 1 >= lastVisits.length) {
        lastVisits = Arrays.copyOf(lastVisits, 2 * line + 64);
      }
      lastVisits[line + 1] = label;
    }
    return addInstance(line, instance, label);
  }

  /** The work of {@link #visit}, for a label that is not 0. */
  abstract int addInstance(int line, long instance, int label);

  /** To be called for a line when what its visits found is dropped, or their labels are. */
  final void forgetVisit(int line) {
    if (line + 1 < lastVisits.length) {
      lastVisits[line + 1] = 0;
    }
  }

  /** Whether no potential dependence from {@code all} could add to this label. */
  public abstract boolean covers(int label, int all);

  /** Whether a failed criterion has this label in its slice. */
  public abstract boolean fails(int label);

  /** The failed criteria that have a label in their slice, and not only among the relevant. */
  public abstract int ofFailures(int label);

  /** The failed criteria that have a label among the relevant. */
  public abstract int relevantToFailures(int label);
}
