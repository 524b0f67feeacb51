package dev.faultline.spectra.importer;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A test while it is being read. It holds the numbers that its {@link Draft} gave out. */
final class DraftRow {
  final String id;
  final BitSet lines = new BitSet();
  final BitSet methods = new BitSet();
  final BitSet branches = new BitSet();
  Outcome outcome = Outcome.PASSED;
  long nanos;
  String failure = "";

  /** The counts above one. */
  private final Map<Integer, Integer> repeats = new HashMap<>();

  DraftRow(String id) {
    this.id = id;
  }

  /** Adds executions of a line; none is allowed. */
  void ran(int line, long executions) {
    if (executions > 0) {
      long before = lines.get(line) ? repeats.getOrDefault(line, 1) : 0;
      long total = Math.min(before + Math.min(executions, Integer.MAX_VALUE), Integer.MAX_VALUE);
      lines.set(line);
      if (total > 1) {
        repeats.put(line, (int) total);
      }
    }
  }

  Row toRow(Numbering.Sorted<Location> order) {
    ElementSet hit = order.renumber(lines);
    int[] indices = hit.toArray();
    int[] counts = new int[repeats.isEmpty() ? 0 : indices.length];
    Arrays.fill(counts, 1);
    repeats.forEach(
        (line, count) -> counts[Arrays.binarySearch(indices, order.places[line])] = count);
    return new Row(
        id,
        outcome,
        Status.NOT_SLICED,
        "",
        nanos,
        failure,
        hit,
        Counts.of(counts),
        Slice.EMPTY,
        List.of(),
        List.of(),
        Facts.none());
  }
}
