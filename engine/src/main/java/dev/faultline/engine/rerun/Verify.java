package dev.faultline.engine.rerun;

import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Verification;
import dev.faultline.spectra.Verification.Mismatch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares the outcomes of a result with those of a run without the agent. A build is not asked to
 * do that run, since it may choose another order, as Gradle does after a failure.
 */
public final class Verify {
  private final Trials trials;
  private final TestOrder tests;
  private final List<Mismatch> mismatches = new ArrayList<>();
  private int compared;

  private Verify(Trials trials, Result result) {
    this.trials = trials;
    this.tests = new TestOrder(result);
  }

  /** The result with what the comparison found, or with a warning that there was none. */
  public static Result add(Result result, Trials trials, TestFilter filter) throws IOException {
    Verify verify = new Verify(trials, result);
    Map<String, Row> rows = new LinkedHashMap<>();
    result.rows().forEach(row -> rows.put(row.id(), row));
    try {
      for (Map.Entry<Fork, List<String>> fork :
          trials.byFork(List.copyOf(rows.keySet())).entrySet()) {
        verify.compare(
            fork.getKey(),
            fork.getKey().ofBuild() ? verify.tests.inOrder(fork.getValue()) : filter,
            fork.getValue().stream().map(rows::get).toList());
      }
    } catch (Inconclusive e) {
      return Remarks.warn(
          result, "The suite could not be run without the agent: " + e.reason() + ".");
    }
    Verification found =
        new Verification(verify.compared, rows.size() - verify.compared, verify.mismatches);
    return Remarks.warn(
        result.with(Fact.VERIFICATION, found),
        found.mismatches().isEmpty() ? List.of() : List.of(found.summary()));
  }

  private void compare(Fork fork, TestFilter filter, List<Row> rows) throws IOException {
    Map<String, Outcome> traced = new LinkedHashMap<>();
    rows.forEach(row -> traced.merge(tests.original(row.id()), row.outcome(), Verify::worse));
    Map<String, Outcome> untraced = byId(trials.outcomes(fork, filter, /* agent= */ false));
    List<Mismatch> found = mismatches(traced, untraced);
    if (fork.ofBuild() && found.stream().anyMatch(each -> each.untraced() != Outcome.PASSED)) {
      // What also goes wrong outside the build with the agent needs the build, and proves nothing.
      Map<String, Outcome> control = byId(trials.outcomes(fork, filter, /* agent= */ true));
      untraced
          .entrySet()
          .removeIf(
              test ->
                  test.getValue() != Outcome.PASSED
                      && test.getValue() != traced.get(test.getKey())
                      && test.getValue() == control.get(test.getKey()));
      found = mismatches(traced, untraced);
    }
    mismatches.addAll(found);
    compared +=
        (int)
            rows.stream()
                .map(row -> tests.original(row.id()))
                .filter(id -> untraced.containsKey(id) || TestOrder.isClassLevel(id))
                .count();
  }

  private static Map<String, Outcome> byId(List<TestOutcome> outcomes) {
    return outcomes.stream()
        .collect(
            Collectors.toMap(
                TestOutcome::id, TestOutcome::outcome, Verify::worse, LinkedHashMap::new));
  }

  /** A test that runs twice has failed if it failed once. */
  private static Outcome worse(Outcome first, Outcome second) {
    return second == Outcome.FAILED ? second : first;
  }

  /** A class's fixtures have an outcome only when they fail. */
  static List<Mismatch> mismatches(Map<String, Outcome> traced, Map<String, Outcome> untraced) {
    return Stream.concat(traced.keySet().stream(), untraced.keySet().stream())
        .distinct()
        .filter(
            id ->
                TestOrder.isClassLevel(id)
                    ? traced.get(id) == Outcome.FAILED || untraced.get(id) == Outcome.FAILED
                    : traced.containsKey(id) && untraced.containsKey(id))
        .map(
            id ->
                new Mismatch(
                    id,
                    traced.getOrDefault(id, Outcome.PASSED),
                    untraced.getOrDefault(id, Outcome.PASSED)))
        .filter(each -> each.traced() != each.untraced())
        .toList();
  }
}
