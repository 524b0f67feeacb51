package dev.faultline.slicer.label;

import dev.faultline.spectra.Step.Dependence;
import dev.faultline.spectra.recording.Edge;
import gnu.trove.list.array.TIntArrayList;

/**
 * Labels as sets of the instances that depend on a value, for a pass in which every instance
 * counts. Visiting an instance with such a set gives one edge of the dependence graph for each
 * member.
 *
 * <p>A set is one instance, or a node that joins two sets. Its low bits say how the members depend.
 * For {@code a = 1; b = a; c = a}, the local {@code a} collects the set of {@code c} and {@code b}
 * as the pass goes back, and its definition then gets two edges of the kind {@code LOCAL}.
 */
public final class GraphLabels extends Labels {
  /** The empty set, which still makes the pass follow an instance. */
  public static final int ANY = 2;

  /** In place of the instance that depends: the failure does. */
  public static final int FAILURE = 0;

  private static final Edge.Kind[] KINDS = Edge.Kind.values();
  private static final int SINGLE = 1;
  private static final int KIND_MASK = 0b1110;
  private static final int SHIFT = 4;

  /**
   * A weak update leaves its readers live, so each earlier write would get an edge from all of
   * them. For a set larger than this, an earlier write gets one edge from the later write instead.
   */
  private static final int SMALL_SET = 8;

  /** Per node: its two sets, and its size, or once it is large the instance that took its edges. */
  private final TIntArrayList nodes = new TIntArrayList(new int[3]);

  private final TIntArrayList work = new TIntArrayList();
  private final Graph graph;

  /** Where the edges go. */
  public interface Graph {
    /** A number from 1 for the instance with this id, which the pass is at. */
    int numberOf(long instance);

    void addEdge(int dependent, int on, Edge.Kind kind);
  }

  public GraphLabels(Graph graph) {
    super(Form.PATH);
    this.graph = graph;
  }

  /** A measure of the memory that the sets take. */
  public int nodes() {
    return nodes.size() / 3;
  }

  @Override
  public int criterion(int number, int line, boolean failed) {
    return failed ? FAILURE << SHIFT | SINGLE : 0;
  }

  @Override
  int merge(int first, int second) {
    if (first == ANY || second == ANY) {
      return first == ANY ? second : first;
    }
    nodes.add(first);
    nodes.add(second);
    nodes.add(Math.min(SMALL_SET + 1, sizeOf(first) + sizeOf(second)));
    return (nodes() - 1) << SHIFT;
  }

  private int sizeOf(int label) {
    int size = (label & SINGLE) != 0 ? 1 : nodes.getQuick(3 * (label >>> SHIFT) + 2);
    return size < 0 ? SMALL_SET + 1 : size;
  }

  @Override
  int followLocal(int label, String name) {
    return as(label, Edge.Kind.LOCAL);
  }

  @Override
  int follow(int label, Dependence dependence, String detail) {
    return switch (dependence) {
      case CONTROL -> as(label, Edge.Kind.CONTROL);
      case RETURN -> as(label, Edge.Kind.RETURN);
      case EXCEPTION -> as(label, Edge.Kind.EXCEPTION);
      // Each frame names its call, which makes edges to it needless.
      case CALL -> detail.isEmpty() || label == 0 ? label : ANY;
      default -> as(label, Edge.Kind.HEAP);
    };
  }

  /** The bits hold one more than the kind, so that 0 can stand for a kind not yet known. */
  private static int as(int label, Edge.Kind kind) {
    return label == 0 || label == ANY ? label : label & ~KIND_MASK | (kind.ordinal() + 1) << 1;
  }

  @Override
  int addInstance(int line, long instance, int label) {
    if (instance == NO_INSTANCE) {
      return label;
    }
    int number = graph.numberOf(instance);
    if (label != ANY) {
      addEdges(label, number);
    }
    return number << SHIFT | SINGLE;
  }

  private void addEdges(int label, int on) {
    work.add(label);
    while (!work.isEmpty()) {
      int set = work.removeAt(work.size() - 1);
      int kindBits = set & KIND_MASK;
      Edge.Kind kind = kindBits == 0 ? Edge.Kind.HEAP : KINDS[(kindBits >> 1) - 1];
      int node = 3 * (set >>> SHIFT);
      if ((set & SINGLE) != 0) {
        graph.addEdge(set >>> SHIFT, on, kind);
      } else if (nodes.getQuick(node + 2) < 0 && kind != Edge.Kind.LOCAL) {
        graph.addEdge(-nodes.getQuick(node + 2), on, kind);
      } else {
        if (nodes.getQuick(node + 2) > SMALL_SET) {
          nodes.setQuick(node + 2, -on);
        }
        for (int half = node; half < node + 2; half++) {
          int part = nodes.getQuick(half);
          work.add(kindBits == 0 ? part : part & ~KIND_MASK | kindBits);
        }
      }
    }
  }

  /** Potential dependences matter only on the way to a failure, where the chains have them. */
  @Override
  public int potential(int label, Dependence dependence, String detail) {
    return 0;
  }

  @Override
  public boolean covers(int label, int all) {
    return true;
  }

  @Override
  public boolean fails(int label) {
    return false;
  }

  @Override
  public int ofFailures(int label) {
    return 0;
  }

  @Override
  public int relevantToFailures(int label) {
    return 0;
  }
}
