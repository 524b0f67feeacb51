package dev.faultline.engine.rerun;

import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.spectra.Approximation;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A failing test that outran the trace budget has lost its end, where the failure is. It runs once
 * more with its last events kept, and lends its first row the slice from that run.
 */
public final class SecondRun {
  private SecondRun() {}

  /** The result with the slices of those tests' ends. */
  public static Result add(Result first, Session session, Tracing tracing) throws IOException {
    List<String> cutShort =
        first.rows().stream().filter(SecondRun::wasCutShort).map(Row::id).toList();
    if (cutShort.isEmpty()) {
      return first;
    }
    TestOrder tests = new TestOrder(first);
    Tracing again = tracing.again(tracing.agent().keepingLast(), tracing.analysis().watchlist());
    Result result = first;
    try {
      cutShort.forEach(session::forkOf);
      for (Map.Entry<Fork, List<String>> fork : session.byFork(cutShort).entrySet()) {
        result =
            adopt(
                result,
                session.launch(
                    fork.getKey(),
                    launcher -> launcher.trace(tests.inOrder(fork.getValue()), again)));
      }
      return result;
    } catch (Inconclusive e) {
      return Remarks.warn(
          result, "The failing tests that reached the trace budget could not be run again.");
    }
  }

  private static boolean wasCutShort(Row row) {
    return row.failed() && row.approximations().contains(Approximation.TRACE_BUDGET);
  }

  private static Result adopt(Result first, Result second) {
    if (!first.elements().equals(second.elements())) {
      return first;
    }
    Map<String, Row> again = new HashMap<>();
    second.rows().stream().filter(Row::failed).forEach(row -> again.put(row.id(), row));
    List<Row> rows =
        first.rows().stream()
            .map(row -> wasCutShort(row) ? adopt(row, again.getOrDefault(row.id(), row)) : row)
            .toList();
    return first.withRows(rows);
  }

  private static Row adopt(Row first, Row second) {
    // Alone, a test may fail for another reason, such as state that an earlier test left.
    if (!exception(first).equals(exception(second))) {
      return first;
    }
    return first
        .withStatus(second.status(), second.approximations(), second.reason())
        .withSlices(second.slice(), second.criteria())
        .withSlices(slice -> within(first.hit(), slice))
        .withChains(second.chains())
        .with(Fact.NEAR_MISSES, second.nearMisses());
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
