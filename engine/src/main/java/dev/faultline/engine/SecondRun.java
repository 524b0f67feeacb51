package dev.faultline.engine;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A failing test that outran the trace budget has lost its end, where the failure is. It runs once
 * more with its last events kept, and lends its first row the slice from that run.
 */
final class SecondRun {
  private SecondRun() {}

  static List<String> candidates(Result result) {
    return result.rows().stream().filter(SecondRun::wasCutShort).map(Row::id).toList();
  }

  private static boolean wasCutShort(Row row) {
    return row.failed() && row.status() == Status.APPROXIMATE && row.reason().contains("budget");
  }

  static Result adopt(Result first, Result second) {
    if (!first.elements().equals(second.elements())) {
      return first;
    }
    Map<String, Row> again = new HashMap<>();
    second.rows().stream().filter(Row::failed).forEach(row -> again.put(row.id(), row));
    List<Row> rows =
        first.rows().stream()
            .map(row -> wasCutShort(row) ? adopt(row, again.getOrDefault(row.id(), row)) : row)
            .toList();
    return Remarks.with(first, rows, first.warnings());
  }

  private static Row adopt(Row first, Row second) {
    // Alone, a test may fail for another reason, such as state that an earlier test left.
    if (!exception(first).equals(exception(second))) {
      return first;
    }
    List<Criterion> criteria =
        second.criteria().stream()
            .map(
                check ->
                    new Criterion(
                        check.kind(),
                        check.location(),
                        check.held(),
                        within(first.hit(), check.slice())))
            .toList();
    return new Row(
        first.id(),
        first.outcome(),
        second.status(),
        second.reason(),
        first.nanos(),
        first.failure(),
        first.hit(),
        first.counts(),
        within(first.hit(), second.slice()),
        criteria,
        second.chains());
  }

  private static String exception(Row row) {
    return row.failure().split("[:\\r\\n]", 2)[0];
  }

  /** What the test ran only in one of the two runs moves between its slice and its inheritance. */
  private static Slice within(ElementSet hit, Slice slice) {
    ElementSet lines = slice.lines().union(slice.inherited());
    return new Slice(
        lines.intersection(hit), slice.relevant().union(lines).intersection(hit), lines.minus(hit));
  }
}
