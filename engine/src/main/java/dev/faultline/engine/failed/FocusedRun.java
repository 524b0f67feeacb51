package dev.faultline.engine.failed;

import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.merge.ResultMerge;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * {@code --focus failures}: runs every test for its coverage, and then traces the classes that have
 * a failure. The outcomes stay those of the first run.
 *
 * @param covered hears the first run's result, before any test runs again
 */
public record FocusedRun(FailingClasses classes, Consumer<Result> covered) {
  public Result trace() throws IOException {
    Result whole = classes.launcher().trace(classes.given(), classes.tracing().hitOnly());
    Outcomes seen = Outcomes.justSeen(Outcomes.in(whole));
    if (seen.failures().isEmpty() || classes.run().isCancelled()) {
      return whole;
    }
    covered.accept(whole);
    Result traced = classes.traceAll(seen);
    if (classes.run().isCancelled()) {
      return whole;
    }
    return Remarks.warn(
        withSlices(whole, traced),
        FailingClasses.notShown(seen.failures(), traced).stream()
            .map(test -> test.id() + " did not fail again, so only its coverage is known.")
            .toList());
  }

  private static Result withSlices(Result whole, Result traced) {
    Map<String, Integer> positions = new HashMap<>();
    whole.rows().forEach(row -> positions.put(row.id(), positions.size()));
    boolean comparable = whole.elements().equals(traced.elements());
    List<Row> sliced =
        traced.rows().stream()
            .filter(row -> row.status() != Status.NOT_SLICED && positions.containsKey(row.id()))
            .filter(
                row ->
                    replaces(
                        row, whole.rows().get(positions.getOrDefault(row.id(), 0)), comparable))
            .toList();
    Set<String> replaced = sliced.stream().map(Row::id).collect(Collectors.toSet());
    ResultMerge merge = new ResultMerge();
    merge.add(
        "the run for coverage",
        whole.withRows(whole.rows().stream().filter(row -> !replaced.contains(row.id())).toList()));
    merge.add("the traced run", traced.withRows(sliced).withWarnings(List.of()));
    Result both = merge.result();
    return both.withFacts(whole.facts())
        .withRows(
            both.rows().stream()
                .sorted(Comparator.comparing(row -> positions.getOrDefault(row.id(), 0)))
                .toList());
  }

  /** A passing test's slice is not worth a line of its coverage. */
  private static boolean replaces(Row traced, Row first, boolean comparable) {
    return traced.outcome() == first.outcome()
        && (first.failed() || !comparable || first.hit().minus(traced.hit()).isEmpty());
  }
}
