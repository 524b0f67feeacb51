package dev.faultline.spectra.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Tells what an object held at some time, which is the number of the instance about to start. No
 * heap is stored: the answer comes from the nearest moment at which the object was seen, if nothing
 * could have changed it in between.
 */
public final class ObjectStates {
  private final Recording recording;
  private final Frames frames;
  private final LineExecutions executions;
  private final Provenance provenance;

  /** By group, the instances that saw or changed one of its containers, in order. */
  private final Map<Integer, List<Moment>> moments = new HashMap<>();

  /** By object, the instances that read or wrote its fields; filled when first needed. */
  private final Map<Long, List<Integer>> fieldAccesses = new HashMap<>();

  /**
   * A container was seen or changed.
   *
   * @param time twice the number of the instance, and odd for just before one starts
   * @param seen the container with its contents; an object without them may have been changed
   */
  private record Moment(int time, int instance, Value seen) {}

  public ObjectStates(
      Recording recording, Frames frames, LineExecutions executions, Provenance provenance) {
    this.recording = recording;
    this.frames = frames;
    this.executions = executions;
    this.provenance = provenance;
    for (int instance = 0; instance < recording.size(); instance++) {
      Operation.Kind kind = recording.operation(instance).kind();
      if (kind == Operation.Kind.ARRAY_WRITE || kind.isLibraryCall()) {
        noteChanges(instance, kind);
      }
      if (recording.value(instance).contents() != null) {
        note(
            kind.isCall() ? 2 * frames.end(instance) - 1 : 2 * instance,
            instance,
            recording.value(instance));
      }
    }
    moments.values().forEach(list -> list.sort(Comparator.comparingInt(Moment::time)));
  }

  private void noteChanges(int instance, Operation.Kind kind) {
    List<Value> operands = recording.operands(instance);
    int changed = operands.size() - (kind == Operation.Kind.LIBRARY_CALL ? 0 : 1);
    for (int i = 0; i < changed; i++) {
      Value object = operands.get(i);
      if (object.isObject()) {
        note(2 * instance, instance, object.with(null));
        if (object.contents() != null) {
          note(2 * frames.end(instance) - 1, instance, object);
        }
      }
    }
  }

  private void note(int time, int instance, Value seen) {
    moments
        .computeIfAbsent(groupOf(seen), key -> new ArrayList<>())
        .add(new Moment(time, instance, seen));
  }

  private int groupOf(Value object) {
    return recording.tables().groups().get((int) object.bits());
  }

  /** The value with the contents that it had at this time, or without any if they are not known. */
  public Value at(Value value, int time) {
    Contents contents = value.contents();
    if (contents == null) {
      return value;
    }
    List<Moment> all = moments.getOrDefault(groupOf(value), List.of());
    int next = firstFrom(all, 2 * time);
    for (int step : new int[] {-1, 1}) {
      for (int i = step < 0 ? next - 1 : next; i >= 0 && i < all.size(); i += step) {
        Value seen = all.get(i).seen();
        if (seen.contents() == null) {
          break;
        }
        if (seen.isSameObject(value)) {
          return seen;
        }
      }
    }
    return value.with(contents.shape() == Contents.Shape.ARRAY ? contents.with(List.of()) : null);
  }

  /**
   * The executions of which one gave a container the contents that it has at this time, the latest
   * first. Empty if it was never seen with others, and for an array, whose cells tell their own.
   */
  public int[] lastChange(Value container, int time) {
    Contents now = container.contents();
    if (now == null || now.shape() == Contents.Shape.ARRAY) {
      return new int[0];
    }
    List<Moment> all = moments.getOrDefault(groupOf(container), List.of());
    List<Integer> since = new ArrayList<>();
    for (int i = firstFrom(all, 2 * time) - 1; i >= 0; i--) {
      Moment moment = all.get(i);
      Contents then = moment.seen().contents();
      if (then == null) {
        since.add(moment.instance());
      } else if (moment.seen().isSameObject(container)) {
        if (!shallow(then).equals(shallow(now))) {
          return since.stream()
              .mapToInt(executions::maker)
              .filter(at -> at >= 0)
              .distinct()
              .toArray();
        }
        since.clear();
      }
    }
    return new int[0];
  }

  private static Contents shallow(Contents contents) {
    return contents.with(contents.elements().stream().map(each -> each.with(null)).toList());
  }

  private static int firstFrom(List<Moment> all, int time) {
    Comparator<Moment> neverEqual = (moment, key) -> moment.time() < key.time() ? -1 : 1;
    return -Collections.binarySearch(all, new Moment(time, 0, Value.NONE), neverEqual) - 1;
  }

  /** An object's fields, or a container's elements, as far as the recording knows them. */
  public List<Access> members(Value object, int time) {
    Contents contents = object.contents();
    if (contents == null) {
      return object.isObject() ? fields(object, time) : List.of();
    }
    List<Value> elements = contents.elements();
    return switch (contents.shape()) {
      case ARRAY -> cells(object, time);
      case COLLECTION, HOLDER ->
          IntStream.range(0, elements.size())
              .mapToObj(i -> new Access("[" + i + "]", elements.get(i), -1))
              .toList();
      case MAP ->
          IntStream.range(0, elements.size() / 2)
              .mapToObj(
                  i -> new Access("[" + elements.get(2 * i) + "]", elements.get(2 * i + 1), -1))
              .toList();
      case TEXT -> List.of();
    };
  }

  /** The array as it was last seen, with the stores since then. */
  private List<Access> cells(Value array, int time) {
    List<Moment> all = moments.getOrDefault(groupOf(array), List.of());
    Map<Long, Access> cells = new TreeMap<>();
    for (int i = firstFrom(all, 2 * time) - 1; i >= 0; i--) {
      Moment moment = all.get(i);
      Contents contents = moment.seen().contents();
      Operation operation = recording.operation(moment.instance());
      if (contents != null && moment.seen().isSameObject(array)) {
        for (int index = 0; index < contents.elements().size(); index++) {
          cells.putIfAbsent(
              (long) index, new Access("[" + index + "]", contents.elements().get(index), -1));
        }
      } else if (contents == null && operation.kind() != Operation.Kind.ARRAY_WRITE) {
        break;
      } else if (moment.seen().isSameObject(array) && !operation.threw()) {
        Value index = recording.operands(moment.instance()).get(1);
        if (index.kind() != Value.Kind.INTEGER) {
          break;
        }
        cells.putIfAbsent(index.bits(), member("[" + index + "]", moment.instance(), time));
      }
    }
    return List.copyOf(cells.values());
  }

  /** Each field as last written or read; one that is first read later had that value already. */
  private List<Access> fields(Value object, int time) {
    Map<String, Integer> nearest = new LinkedHashMap<>();
    for (int instance : accessesOf(object)) {
      Operation operation = recording.operation(instance);
      if (instance < time) {
        nearest.put(operation.name(), instance);
      } else {
        boolean reads = operation.kind() == Operation.Kind.FIELD_READ;
        boolean unchanged = reads && recording.latest(instance, Edge.Kind.HEAP) < time;
        nearest.putIfAbsent(operation.name(), unchanged ? instance : -1);
      }
    }
    return nearest.entrySet().stream()
        .filter(field -> field.getValue() >= 0)
        .map(field -> member(field.getKey(), field.getValue(), time))
        .toList();
  }

  private Access member(String name, int instance, int time) {
    boolean reads = recording.operation(instance).kind() == Operation.Kind.FIELD_READ;
    int writer = reads ? provenance.writer(instance) : instance;
    return new Access(
        name,
        at(recording.value(instance), time),
        executions.maker(writer),
        reads ? provenance.writeReadBy(instance) : instance);
  }

  private List<Integer> accessesOf(Value object) {
    if (fieldAccesses.isEmpty()) {
      for (int instance = 0; instance < recording.size(); instance++) {
        Operation operation = recording.operation(instance);
        boolean field =
            operation.kind() == Operation.Kind.FIELD_READ
                || operation.kind() == Operation.Kind.FIELD_WRITE;
        if (field && !operation.threw() && !recording.operands(instance).isEmpty()) {
          fieldAccesses
              .computeIfAbsent(recording.operands(instance).get(0).bits(), key -> new ArrayList<>())
              .add(instance);
        }
      }
    }
    return fieldAccesses.getOrDefault(object.bits(), List.of());
  }
}
