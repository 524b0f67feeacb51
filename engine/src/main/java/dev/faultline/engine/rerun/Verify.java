package dev.faultline.engine.rerun;

import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Verification;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the outcomes of a result with those of a run without the agent. */
public final class Verify {
  private Verify() {}

  /** Something that runs the tests without the agent. */
  public interface UntracedRun {
    List<TestOutcome> outcomes() throws IOException;
  }

  /** Runs what each JVM of a build ran, in the same order, with Faultline's own runner. */
  public static List<TestOutcome> outsideBuild(Result result, Session session) throws IOException {
    TestOrder tests = new TestOrder(result);
    List<TestOutcome> outcomes = new ArrayList<>();
    for (Map.Entry<Fork, List<String>> fork :
        session.byFork(result.rows().stream().map(Row::id).toList()).entrySet()) {
      outcomes.addAll(
          session.launch(
              fork.getKey(), launcher -> launcher.runUntraced(tests.inOrder(fork.getValue()))));
    }
    return outcomes;
  }

  /** The result with what the comparison found, or with a warning that there was none. */
  public static Result add(Result result, Session session, UntracedRun run) throws IOException {
    String problem;
    try {
      List<TestOutcome> untraced = run.outcomes();
      session.checkTime();
      Verification found = compare(result.rows(), untraced);
      return Remarks.warn(
          result.with(Fact.VERIFICATION, found),
          found.mismatches().isEmpty() ? List.of() : List.of(found.summary()));
    } catch (Inconclusive | InputException e) {
      problem = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
    }
    return Remarks.warn(result, "The outcomes could not be verified without the agent: " + problem);
  }

  /** Tests that the two runs name differently are compared by method, or else by class. */
  static Verification compare(List<Row> rows, List<TestOutcome> outcomes) {
    List<TestOutcome> traced =
        new ArrayList<>(
            rows.stream().map(row -> new TestOutcome(row.id(), row.outcome(), "")).toList());
    List<TestOutcome> untraced = new ArrayList<>(outcomes);
    List<Verification.Mismatch> mismatches = new ArrayList<>();
    for (UnaryOperator<String> name :
        List.<UnaryOperator<String>>of(id -> id, TestIds::withoutInvocation, TestIds::classOf)) {
      Map<String, List<Outcome>> with = byName(traced, name);
      Map<String, List<Outcome>> without = byName(untraced, name);
      Set<String> compared = new HashSet<>();
      with.forEach(
          (test, first) -> {
            List<Outcome> second = without.getOrDefault(test, List.of());
            // An id that stands for more tests on one side is left for the next round.
            if (first.size() == second.size() || (!second.isEmpty() && !test.contains("#"))) {
              compared.add(test);
              mismatch(test, first, second).ifPresent(mismatches::add);
            }
          });
      traced.removeIf(test -> compared.contains(name.apply(test.id())));
      untraced.removeIf(test -> compared.contains(name.apply(test.id())));
    }
    // A class fixture has a row only when it fails.
    traced.stream()
        .filter(Verify::isFailedFixture)
        .forEach(
            test ->
                mismatches.add(
                    new Verification.Mismatch(test.id(), Outcome.FAILED, Outcome.PASSED)));
    untraced.stream()
        .filter(Verify::isFailedFixture)
        .forEach(
            test ->
                mismatches.add(
                    new Verification.Mismatch(test.id(), Outcome.PASSED, Outcome.FAILED)));
    traced.removeIf(Verify::isFailedFixture);
    return new Verification(rows.size() - traced.size(), traced.size(), mismatches);
  }

  private static boolean isFailedFixture(TestOutcome test) {
    return test.outcome() == Outcome.FAILED && TestOrder.isClassLevel(test.id());
  }

  private static Map<String, List<Outcome>> byName(
      List<TestOutcome> tests, UnaryOperator<String> name) {
    return tests.stream()
        .collect(
            Collectors.groupingBy(
                test -> name.apply(test.id()),
                LinkedHashMap::new,
                Collectors.mapping(TestOutcome::outcome, Collectors.toList())));
  }

  private static Optional<Verification.Mismatch> mismatch(
      String test, List<Outcome> traced, List<Outcome> untraced) {
    Optional<Outcome> with = surplus(traced, untraced);
    Optional<Outcome> without = surplus(untraced, traced);
    boolean differ =
        (with.isPresent() && without.isPresent())
            || Stream.of(with, without).anyMatch(Optional.of(Outcome.FAILED)::equals);
    return differ
        ? Optional.of(
            new Verification.Mismatch(
                test, with.orElse(Outcome.PASSED), without.orElse(Outcome.PASSED)))
        : Optional.empty();
  }

  /** The outcome that is more frequent in the first list, a failure before any other. */
  private static Optional<Outcome> surplus(List<Outcome> first, List<Outcome> second) {
    return Stream.of(Outcome.FAILED, Outcome.PASSED, Outcome.SKIPPED)
        .filter(
            outcome ->
                Collections.frequency(first, outcome) > Collections.frequency(second, outcome))
        .findFirst();
  }
}
