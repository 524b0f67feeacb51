package dev.faultline.engine.masks;

import dev.faultline.slicer.recording.UnmaskedRecording;
import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.Value;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the instances of a recording whose values were computed from something that must be masked.
 * Only data dependences carry that, and a value that is always shown ends it.
 */
final class Taint {
  private static final Set<String> SIZES = Set.of("size", "length");

  private final Recording recording;
  private final MaskedTexts texts;
  private final @Nullable String[] ofInstances;
  private final Map<Integer, String> ofGroups = new HashMap<>();
  private final Deque<Integer> work = new ArrayDeque<>();

  Taint(UnmaskedRecording unmasked, Origins origins, MaskedTexts texts) {
    this.recording = unmasked.recording();
    this.texts = texts;
    this.ofInstances = new String[recording.size()];
    List<String> outside =
        unmasked.inputs().stream().map(origins::of).flatMap(Optional::stream).toList();
    if (recording.tables().cut() && !outside.isEmpty()) {
      // Any value may come from the part of the run that was not kept.
      Arrays.fill(ofInstances, "the start of a long run, which read " + outside.get(0));
    }
    unmasked
        .readers()
        .forEach(
            (instance, inputs) ->
                inputs.stream()
                    .map(origins::of)
                    .flatMap(Optional::stream)
                    .findFirst()
                    .ifPresent(origin -> taint(instance, origin)));
    origins.maskFiles(
        work.stream().map(instance -> ofInstances[instance]).collect(Collectors.toSet()));
    findByText(origins);
    if (!work.isEmpty()) {
      spread();
    }
    for (int instance = 0; instance < recording.size(); instance++) {
      taintContents(instance);
    }
  }

  boolean isEmpty() {
    return Arrays.stream(ofInstances).allMatch(Objects::isNull);
  }

  /** Null for an instance whose values may be shown. */
  @Nullable String of(int instance) {
    return ofInstances[instance];
  }

  /** Null for an object whose contents may be shown. */
  @Nullable String ofContents(Value object) {
    return ofGroups.get(groupOf(object));
  }

  private int groupOf(Value object) {
    return recording.tables().groups().get((int) object.bits());
  }

  private void taint(int instance, String origin) {
    if (ofInstances[instance] == null) {
      ofInstances[instance] = origin;
      work.add(instance);
    }
  }

  /** No dependence leads into what a framework read by itself, nor to one key of a shown file. */
  private void findByText(Origins origins) {
    Map<Value, Optional<String>> known = new HashMap<>();
    for (int at = 0; at < recording.size(); at++) {
      int instance = at;
      Value value = recording.value(instance);
      boolean handedOver = isHandedOver(instance);
      if (value.kind() == Value.Kind.STRING) {
        known
            .computeIfAbsent(
                value,
                first ->
                    texts
                        .originOf(value.text())
                        .or(
                            () ->
                                handedOver ? origins.ofHandedOver(value.text()) : Optional.empty()))
            .ifPresent(origin -> taint(instance, origin));
      } else if (handedOver
          && value.kind() == Value.Kind.INTEGER
          && !recording.operation(instance).kind().isCall()) {
        known
            .computeIfAbsent(value, first -> origins.ofHandedOver(value.toString()))
            .ifPresent(origin -> taint(instance, origin));
      }
    }
  }

  private boolean isHandedOver(int instance) {
    Operation operation = recording.operation(instance);
    return switch (operation.kind()) {
      case PARAMETER ->
          recording.latest(instance, Edge.Kind.LOCAL) < 0 && !isCalledByName(instance);
      case FIELD_READ, ARRAY_READ -> {
        int writer = recording.latest(instance, Edge.Kind.HEAP);
        yield writer < 0 || recording.operation(writer).kind().isLibraryCall();
      }
      // These only compute from their operands.
      case LIBRARY_CALL ->
          !operation.owner().isEmpty() && !operation.owner().startsWith("java.lang.");
      default -> false;
    };
  }

  private boolean isCalledByName(int parameter) {
    int caller = recording.call(recording.frame(parameter)).caller();
    return caller >= 0 && recording.operation(caller).kind() == Operation.Kind.CALL;
  }

  private void spread() {
    int[] starts = new int[recording.size() + 2];
    forEachFlow((from, to) -> starts[from + 2]++);
    Arrays.parallelPrefix(starts, Integer::sum);
    int[] readers = new int[starts[starts.length - 1]];
    forEachFlow((from, to) -> readers[starts[from + 1]++] = to);
    while (!work.isEmpty()) {
      int instance = work.remove();
      for (int at = starts[instance]; at < starts[instance + 1]; at++) {
        taint(readers[at], Objects.requireNonNull(ofInstances[instance]));
      }
    }
  }

  private interface Flow {
    void accept(int from, int to);
  }

  private void forEachFlow(Flow action) {
    for (int instance = 0; instance < recording.size(); instance++) {
      for (Edge edge : recording.edges(instance)) {
        // A call that returns a boolean may still have stored a secret.
        boolean ends = edge.kind() != Edge.Kind.HEAP && isAlwaysShown(edge.on());
        if (edge.kind().isData() && !ends) {
          action.accept(edge.on(), instance);
        }
      }
    }
  }

  /** Whether an instance's value is a boolean, null, a class or a size. */
  boolean isAlwaysShown(int instance) {
    Operation operation = recording.operation(instance);
    Value value = recording.value(instance);
    return isAlwaysShown(value)
        || operation.kind() == Operation.Kind.LENGTH
        || (operation.kind() == Operation.Kind.LIBRARY_CALL
            && value.kind() == Value.Kind.INTEGER
            && SIZES.contains(operation.name()));
  }

  static boolean isAlwaysShown(Value value) {
    return value.kind() == Value.Kind.BOOLEAN
        || value.kind() == Value.Kind.NULL
        || value.kind() == Value.Kind.CLASS;
  }

  private void taintContents(int instance) {
    String origin = ofInstances[instance];
    Operation.Kind kind = recording.operation(instance).kind();
    if (origin != null && (kind.isLibraryCall() || kind == Operation.Kind.ARRAY_WRITE)) {
      Stream.concat(recording.operands(instance).stream(), Stream.of(recording.value(instance)))
          .filter(Value::isObject)
          .forEach(object -> ofGroups.putIfAbsent(groupOf(object), origin));
    } else if (origin != null && recording.value(instance).isObject()) {
      ofGroups.putIfAbsent(groupOf(recording.value(instance)), origin);
    }
  }
}
