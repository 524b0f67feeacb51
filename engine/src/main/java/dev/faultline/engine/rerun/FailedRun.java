package dev.faultline.engine.rerun;

import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.launch.Launcher;
import dev.faultline.engine.launch.TestReports;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.runner.TestIds;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;

/**
 * Traces only the tests that fail.
 *
 * @param reports the build's own reports; none for compiled classes
 * @param expecting hears how many tests are about to be traced, or 0 before an untraced run
 */
public record FailedRun(
    Launcher launcher,
    TestFilter filter,
    Tracing tracing,
    Optional<Result> earlier,
    TestReports reports,
    Children run,
    IntConsumer expecting) {
  /** The rows of the tests that were traced; none if no test fails. */
  public Result trace() throws IOException {
    if (!launcher.selectsTests()) {
      return Remarks.warn(
          launcher.trace(filter, tracing),
          "--failed cannot choose the tests of this command, so all of them were traced.");
    }
    Optional<Result> known = traceKnownFailures();
    return known.isPresent() ? known.get() : findFailures();
  }

  private Optional<Result> traceKnownFailures() throws IOException {
    try {
      if (earlier.isPresent()) {
        List<String> ids = failedIn(earlier.get());
        return ids.isEmpty() ? Optional.empty() : Optional.of(trace(ids));
      }
      List<TestOutcome> reported = reports.outcomes();
      List<String> ids =
          failed(reported).stream()
              .filter(EarlierResult.chosen(reported.stream().map(TestOutcome::id).toList(), filter))
              .toList();
      // Reports may be of any age, so those that name no present failure prove nothing.
      return ids.isEmpty()
          ? Optional.empty()
          : Optional.of(traceReported(ids))
              .filter(result -> result.rows().stream().anyMatch(Row::failed));
    } catch (InputException e) {
      // Those tests are gone, or the project is broken: an untraced run tells which.
      return Optional.empty();
    }
  }

  /** A test that fails only after another needs that one too. */
  private static List<String> failedIn(Result earlier) {
    Set<String> needed = new HashSet<>();
    earlier.rows().stream()
        .filter(Row::failed)
        .forEach(row -> needed.addAll(List.of(row.id(), row.verdict().polluter())));
    return new TestOrder(earlier)
        .inOrder(earlier.rows().stream().map(Row::id).filter(needed::contains).toList())
        .includes();
  }

  private Result findFailures() throws IOException {
    expecting.accept(0);
    List<String> ids = failed(launcher.runUntraced(filter));
    if (ids.isEmpty() || run.isCancelled()) {
      return new Result(List.of(), List.of(), ElementSet.EMPTY, Map.of(), Map.of(), List.of());
    }
    Result result = traceReported(ids);
    TestPatterns named = new TestPatterns(ids.stream().filter(id -> id.contains("#")).toList());
    return Remarks.warn(
        result,
        result.rows().stream()
            .filter(row -> row.outcome() == Outcome.PASSED && named.matches(row.id()))
            .map(
                row ->
                    row.id()
                        + " failed with the other tests and passed without them. Leave out --failed to learn why.")
            .toList());
  }

  private static List<String> failed(List<TestOutcome> outcomes) {
    return outcomes.stream()
        .filter(test -> test.outcome() == Outcome.FAILED)
        .map(test -> TestOrder.isClassLevel(test.id()) ? TestIds.classOf(test.id()) : test.id())
        .distinct()
        .toList();
  }

  /** What looks like a method in a report may be a display name or a fixture. */
  private Result traceReported(List<String> ids) throws IOException {
    Set<String> found = new HashSet<>();
    try {
      Result result = trace(ids);
      result.rows().forEach(row -> found.add(TestIds.withoutInvocation(row.id())));
      if (run.isCancelled()
          || ids.stream()
              .allMatch(id -> !id.contains("#") || found.contains(TestIds.withoutInvocation(id)))) {
        return result;
      }
    } catch (InputException noneFound) {
      // Their classes are tried next, and any other trouble shows again.
    }
    return trace(
        ids.stream()
            .map(id -> found.contains(TestIds.withoutInvocation(id)) ? id : TestIds.classOf(id))
            .toList());
  }

  private Result trace(List<String> ids) throws IOException {
    expecting.accept(ids.size());
    return launcher.trace(new TestFilter(ids, filter.excludes(), /* ordered= */ true), tracing);
  }
}
