package dev.faultline.spectra.recording;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One run of one test. Its instances are numbered from 0 in the order in which they started, so a
 * call comes before its callee. Instances of the fixtures and earlier tests that wrote what the
 * test read come first. There are millions, so they are numbers and not objects.
 */
public final class Recording {
  private static final Edge.Kind[] KINDS = Edge.Kind.values();
  private static final int KIND_BITS = 3;

  private final Tables tables;
  private final int[] operations;
  private final int[] calls;
  private final Value[] values;
  private final int[] firstOperands;
  private final List<Value> operands;
  private final int[] firstEdges;
  private final int[] edges;

  /**
   * What the instances refer to.
   *
   * @param groups for each object, a number that it has in common with its views and wrappers
   * @param failedChecks the instances from which the test's failure is sliced
   * @param cut whether the run's start is missing, because the run was too long
   */
  public record Tables(
      List<RecordedMethod> methods,
      List<Operation> operations,
      List<RecordedCall> calls,
      List<SkippedRegion> regions,
      List<Integer> groups,
      List<Integer> failedChecks,
      boolean cut) {
    public Tables withCalls(List<RecordedCall> others) {
      return new Tables(methods, operations, others, regions, groups, failedChecks, cut);
    }
  }

  /** Takes the instances in their order. */
  public static final class Builder {
    private final int[] operations;
    private final int[] calls;
    private final Value[] values;
    private final int[] firstOperands;
    private final List<Value> operands = new ArrayList<>();
    private final int[] firstEdges;
    private final IntStream.Builder edges = IntStream.builder();
    private int size;

    public Builder(int instances) {
      operations = new int[instances];
      calls = new int[instances];
      values = new Value[instances];
      firstOperands = new int[instances + 1];
      firstEdges = new int[instances + 1];
    }

    /** Starts the next instance. The numbers are indices into the {@link Tables}. */
    public void add(int operation, int call, Value value) {
      operations[size] = operation;
      calls[size] = call;
      values[size++] = value;
      firstOperands[size] = firstOperands[size - 1];
      firstEdges[size] = firstEdges[size - 1];
    }

    public void addOperand(Value operand) {
      operands.add(operand);
      firstOperands[size]++;
    }

    public void addEdge(int on, Edge.Kind kind) {
      edges.add(on << KIND_BITS | kind.ordinal());
      firstEdges[size]++;
    }

    public Recording build(Tables tables) {
      return new Recording(this, tables);
    }
  }

  private Recording(Builder built, Tables tables) {
    this.tables = tables;
    this.operations = built.operations;
    this.calls = built.calls;
    this.values = built.values;
    this.firstOperands = built.firstOperands;
    this.operands = built.operands;
    this.firstEdges = built.firstEdges;
    this.edges = built.edges.build().toArray();
  }

  public Tables tables() {
    return tables;
  }

  public List<RecordedMethod> methods() {
    return tables.methods();
  }

  public List<SkippedRegion> regions() {
    return tables.regions();
  }

  /** The number of instances. */
  public int size() {
    return operations.length;
  }

  public int operationIndex(int instance) {
    return operations[instance];
  }

  public Operation operation(int instance) {
    return tables.operations().get(operations[instance]);
  }

  /** The number of the call in whose frame an instance ran. */
  public int frame(int instance) {
    return calls[instance];
  }

  public RecordedCall call(int frame) {
    return tables.calls().get(frame);
  }

  public RecordedMethod method(int frame) {
    return tables.methods().get(call(frame).method());
  }

  /** What an instance computed, read, stored, returned or threw. */
  public Value value(int instance) {
    return values[instance];
  }

  /** See {@link Operation.Kind}. */
  public List<Value> operands(int instance) {
    return operands.subList(firstOperands[instance], firstOperands[instance + 1]);
  }

  /** What an instance put into a field, an array or a library's container. */
  public Value storedBy(int instance) {
    List<Value> changed = operands(instance);
    return switch (operation(instance).kind()) {
      case FIELD_WRITE, ARRAY_WRITE -> value(instance);
      case LIBRARY_STORE -> changed.isEmpty() ? Value.NONE : changed.get(changed.size() - 1);
      default -> Value.NONE;
    };
  }

  /** What an instance depends on, the latest first. */
  public List<Edge> edges(int instance) {
    Edge[] all = new Edge[firstEdges[instance + 1] - firstEdges[instance]];
    for (int i = 0; i < all.length; i++) {
      int edge = edges[firstEdges[instance] + i];
      all[i] = new Edge(edge >>> KIND_BITS, KINDS[edge & (1 << KIND_BITS) - 1]);
    }
    return Arrays.asList(all);
  }

  /** The latest instance on which this one depends in a way; -1 if there is none. */
  public int latest(int instance, Edge.Kind kind) {
    for (int at = firstEdges[instance]; at < firstEdges[instance + 1]; at++) {
      if ((edges[at] & (1 << KIND_BITS) - 1) == kind.ordinal()) {
        return edges[at] >>> KIND_BITS;
      }
    }
    return -1;
  }

  /** The instances on which the failure depends, by any kind of dependence but the potential. */
  public BitSet slice() {
    BitSet reached = new BitSet();
    // A call that is reached from its callee needs neither its result nor its exception.
    BitSet entered = new BitSet();
    Deque<Integer> work = new ArrayDeque<>(tables.failedChecks());
    while (!work.isEmpty()) {
      int item = work.pop();
      int instance = item < 0 ? ~item : item;
      BitSet seen = item < 0 ? entered : reached;
      if (instance < size() && !seen.get(instance)) {
        seen.set(instance);
        for (Edge edge : edges(instance)) {
          boolean outcome = edge.kind() == Edge.Kind.RETURN || edge.kind() == Edge.Kind.EXCEPTION;
          if (edge.kind() != Edge.Kind.POTENTIAL && (item >= 0 || !outcome)) {
            work.push(edge.on());
          }
        }
        int caller = call(frame(instance)).caller();
        if (caller >= 0) {
          work.push(~caller);
        }
      }
    }
    reached.or(entered);
    return reached;
  }
}
