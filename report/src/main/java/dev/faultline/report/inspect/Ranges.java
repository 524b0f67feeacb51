package dev.faultline.report.inspect;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** Sums up the values that a line went through in more executions than anybody would read. */
final class Ranges {
  private Ranges() {}

  private static final class Seen {
    final LongSummaryStatistics numbers = new LongSummaryStatistics();
    final int first;
    int last;
    boolean whole = true;

    Seen(int first) {
      this.first = first;
    }
  }

  /** One range for each variable that these executions set, and each value that they fetched. */
  static List<Answer.Range> of(Shapes shapes, int[] executions) {
    Recording recording = shapes.recording;
    Location line = shapes.inspector.location(executions[0]);
    Map<Integer, Seen> byOperation = new LinkedHashMap<>();
    shapes
        .inspector
        .instancesOf(
            operation ->
                operation.location().equals(line)
                    && !operation.readsOuterObject()
                    && (!operation.name().isEmpty() || isOnArray(operation)))
        .filter(at -> at >= executions[0] && recording.value(at).isKnown())
        .forEach(
            at -> {
              Seen seen =
                  byOperation.computeIfAbsent(recording.operationIndex(at), key -> new Seen(at));
              seen.last = at;
              seen.whole &= recording.value(at).kind() == Value.Kind.INTEGER;
              seen.numbers.accept(recording.value(at).bits());
            });
    return byOperation.values().stream()
        .filter(seen -> seen.last > seen.first)
        .map(
            seen ->
                new Answer.Range(
                    shapes.inspector.accesses.nameOf(seen.first).replaceAll("\\[[^]]*]", "[]"),
                    shapes.text.of(recording.value(seen.first)),
                    shapes.text.of(recording.value(seen.last)),
                    seen.whole ? String.valueOf(seen.numbers.getMin()) : "",
                    seen.whole ? String.valueOf(seen.numbers.getMax()) : ""))
        .toList();
  }

  private static boolean isOnArray(Operation operation) {
    return operation.kind() == Operation.Kind.ARRAY_READ
        || operation.kind() == Operation.Kind.ARRAY_WRITE;
  }
}
