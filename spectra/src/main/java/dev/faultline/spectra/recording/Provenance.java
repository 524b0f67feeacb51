package dev.faultline.spectra.recording;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Follows a value back through the instances that only handed it on: variables, arguments, results,
 * fields, array elements and collections. Where the recording leaves a doubt, it stops.
 */
public final class Provenance {
  /** How many of the library calls that touched a collection are searched for a store. */
  private static final int MAX_SEARCHED = 10_000;

  private static final Pattern BOXING = Pattern.compile("valueOf|[a-z]+Value");

  private final Recording recording;
  private final LineExecutions executions;

  Provenance(Recording recording, LineExecutions executions) {
    this.recording = recording;
    this.executions = executions;
  }

  /** The executions that the value of an instance went through, the latest first. */
  public int[] trail(int instance) {
    if (instance < 0) {
      return new int[0];
    }
    Value value = recording.value(instance);
    List<Integer> trail = new ArrayList<>();
    Set<Integer> seen = new HashSet<>();
    for (int at = instance; at >= 0 && seen.add(at); at = source(at, value)) {
      int execution = executions.of(at);
      if (execution >= 0 && (trail.isEmpty() || trail.get(trail.size() - 1) != execution)) {
        trail.add(execution);
      }
    }
    return trail.stream().mapToInt(Integer::intValue).toArray();
  }

  /** The instance that gave this one the value; -1 if this one made it, or it is not known. */
  private int source(int instance, Value value) {
    Operation.Kind kind = recording.operation(instance).kind();
    if (kind.isLibraryCall()) {
      return handsOn(instance, value) ? operand(instance, value) : store(instance, value);
    }
    int source = tracedSource(instance, value);
    return source < 0 && kind == Operation.Kind.ARRAY_READ ? store(instance, value) : source;
  }

  private int tracedSource(int instance, Value value) {
    return switch (recording.operation(instance).kind()) {
      case PARAMETER, ASSIGN, COPY, RETURN, THROW, FIELD_WRITE -> operand(instance, value);
      // In cells[i] = 0, an index that is 0 too is not where the value came from.
      case ARRAY_WRITE ->
          recording.operands(instance).stream().anyMatch(each -> same(each, value))
              ? -1
              : operand(instance, value);
      case CALL -> holding(instance, Edge.Kind.RETURN, value).findFirst().orElse(-1);
      case FIELD_READ, ARRAY_READ -> writeReadBy(instance);
      case LIBRARY_CALL, LIBRARY_STORE, COMPUTE, LENGTH, COMPARE, BRANCH -> -1;
    };
  }

  /** Whether a library call took the value as an argument, rather than found it in a container. */
  private boolean handsOn(int call, Value value) {
    return same(recording.storedBy(call), value)
        || (value.kind().isPrimitive()
            ? BOXING.matcher(recording.operation(call).name()).matches()
            : recording.latest(call, Edge.Kind.HEAP) < 0);
  }

  private int operand(int instance, Value value) {
    int[] equal = holding(instance, Edge.Kind.LOCAL, value).toArray();
    return equal.length == 1 ? equal[0] : -1;
  }

  private IntStream holding(int instance, Edge.Kind kind, Value value) {
    return recording.edges(instance).stream()
        .filter(edge -> edge.kind() == kind)
        .mapToInt(Edge::on)
        .filter(on -> same(recording.value(on), value));
  }

  /**
   * The one store of the value into the container that was read, or into those that libraries made
   * it from, as a copy or an iterator. Numbers are left out, since they are often equal by chance.
   */
  private int store(int read, Value value) {
    Set<Integer> stores = new HashSet<>();
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> work = new ArrayDeque<>(List.of(read));
    while (!value.kind().isPrimitive() && !work.isEmpty() && seen.size() < MAX_SEARCHED) {
      for (Edge edge : recording.edges(work.pop())) {
        if (edge.kind() == Edge.Kind.HEAP && same(recording.storedBy(edge.on()), value)) {
          stores.add(edge.on());
        } else if (edge.kind() == Edge.Kind.HEAP
            || (edge.kind() == Edge.Kind.LOCAL && recording.value(edge.on()).isObject())) {
          int earlier = edge.kind() == Edge.Kind.HEAP ? edge.on() : firstHolder(edge.on());
          if (recording.operation(earlier).kind().isLibraryCall() && seen.add(earlier)) {
            work.add(earlier);
          }
        }
      }
    }
    return stores.size() == 1 && work.isEmpty() ? stores.iterator().next() : -1;
  }

  /** Where an object first appeared in traced code, as far as its trail goes. */
  private int firstHolder(int instance) {
    Value object = recording.value(instance);
    int at = instance;
    for (int steps = 0; steps < MAX_SEARCHED; steps++) {
      int source = tracedSource(at, object);
      if (source < 0) {
        break;
      }
      at = source;
    }
    return at;
  }

  /**
   * The instance that made what a field, an element or a library call gave; -1 if none is known. A
   * library call that could reach an object counts as a write of all its fields, and seldom is one.
   */
  int writer(int read) {
    int write = writeReadBy(read);
    Value value = recording.value(read);
    boolean unset =
        recording.operation(read).kind() == Operation.Kind.FIELD_READ
            && value.isKnown()
            && value.kind().isPrimitive()
            && value.bits() == 0;
    return write >= 0 || unset ? write : recording.latest(read, Edge.Kind.HEAP);
  }

  /** The store of the very value that a read found; -1 if there is none. */
  int writeReadBy(int read) {
    return recording.edges(read).stream()
        .filter(edge -> edge.kind() == Edge.Kind.HEAP)
        .mapToInt(Edge::on)
        .filter(on -> recording.storedBy(on).couldBe(recording.value(read)))
        .findFirst()
        .orElse(-1);
  }

  /** Two masked values look alike, whatever they were. */
  private static boolean same(Value one, Value other) {
    return one.kind() != Value.Kind.MASKED && one.couldBe(other);
  }
}
