package dev.faultline.slicer.label;

import dev.faultline.slicer.program.Lines;
import gnu.trove.list.array.TIntArrayList;
import java.util.BitSet;
import java.util.function.LongPredicate;
import java.util.function.Predicate;

/**
 * Labels as nodes of the graph along which values flow to a failed check. Unlike a chain, it keeps
 * every path, so it tells all the lines that a value reaches. It stops at control dependences.
 */
public final class FlowLabels extends Labels {
  /** Something depends on it, but on no value of it. */
  private static final int NO_FLOW = 1;

  private static final int MAX_NODES = 1 << 22;

  /** Per node: its line, and the two older nodes that its value flows into. */
  private final TIntArrayList nodes = new TIntArrayList(new int[] {0, 0, 0, Lines.NONE, 0, 0});

  private final Predicate<String> isSourceName;
  private final LongPredicate isSourceInstance;
  private final BitSet sources = new BitSet();
  private final BitSet visited = new BitSet();

  /** The sources are the variables and methods of these names, and these instances. */
  public FlowLabels(Predicate<String> isSourceName, LongPredicate isSourceInstance) {
    super(true);
    this.isSourceName = isSourceName;
    this.isSourceInstance = isSourceInstance;
  }

  /** After the pass: the labels of the sources. */
  public BitSet sources() {
    return sources;
  }

  /** The lines that the values with these labels flow to. */
  public BitSet linesReachedFrom(BitSet labels) {
    if (isFull() && !labels.isEmpty()) {
      return visited;
    }
    BitSet reached = (BitSet) labels.clone();
    BitSet lines = new BitSet();
    for (int node = reached.length() - 1; node > NO_FLOW; node = reached.previousSetBit(node - 1)) {
      if (nodes.get(3 * node) != Lines.NONE) {
        lines.set(nodes.get(3 * node));
      }
      reached.set(nodes.get(3 * node + 1));
      reached.set(nodes.get(3 * node + 2));
    }
    return lines;
  }

  private boolean isFull() {
    return nodes.size() >= 3 * MAX_NODES;
  }

  private int add(int line, int first, int second) {
    if (isFull()) {
      return first;
    }
    nodes.add(line);
    nodes.add(first);
    nodes.add(second);
    return nodes.size() / 3 - 1;
  }

  @Override
  public int criterion(int number, int line, boolean failed) {
    return failed ? NO_FLOW : 0;
  }

  @Override
  int merge(int first, int second) {
    return first == NO_FLOW || second == NO_FLOW
        ? Math.max(first, second)
        : add(Lines.NONE, first, second);
  }

  @Override
  int follow(int label, DependenceKind dependence, String detail) {
    // A call without a name is what untraced code was passed.
    if (label == 0
        || dependence == DependenceKind.CONTROL
        || (dependence == DependenceKind.CALL && !detail.isEmpty())) {
      return Math.min(label, NO_FLOW);
    }
    if (isSourceName.test(detail)) {
      sources.set(label);
    }
    return label;
  }

  @Override
  public int potential(int label, DependenceKind dependence, String detail) {
    return Math.min(label, NO_FLOW);
  }

  @Override
  public int visit(int line, long instance, int label) {
    if (label == 0) {
      return 0;
    }
    int node = nodes.get(3 * label) == line ? label : add(line, label, 0);
    if (line != Lines.NONE) {
      visited.set(line);
    }
    if (instance != NO_INSTANCE && isSourceInstance.test(instance)) {
      sources.set(node);
    }
    return node;
  }

  @Override
  public boolean covers(int label, int all) {
    return label != 0;
  }

  @Override
  public boolean fails(int label) {
    return label != 0;
  }

  @Override
  public int ofFailures(int label) {
    return label;
  }

  @Override
  public int relevantToFailures(int label) {
    return label;
  }
}
