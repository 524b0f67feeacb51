package dev.faultline.engine.failed;

import dev.faultline.engine.analysis.Focus;
import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.launch.ProjectTree;
import dev.faultline.engine.launch.Survey;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Partial;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Structure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * {@code --failed}: traces the classes of the failures that are known. If there are none, or they
 * pass now, the whole suite runs to find others. So only that run can show that a suite is green.
 *
 * @param searching hears that such a run starts
 */
public record FailedRun(FailingClasses classes, ProjectTree tree, Runnable searching) {
  /** A partial result, which has no rows if no test fails. */
  public Result trace() throws IOException {
    Optional<Result> earlier = EarlierResult.in(classes.tracing().out());
    Outcomes known =
        Outcomes.lastKnown(
            tree,
            earlier,
            classes.tracing().out(),
            /* all= */ !classes.given().includes().isEmpty());
    Start start = Start.of(classes.given(), known, earlier);
    Optional<Result> first =
        start.tests().isEmpty() || !classes.launcher().selectsTests()
            ? Optional.empty()
            : traceIfFound(Choice.around(start.tests(), known), known);
    if (first.isEmpty()) {
      return search(List.of());
    }
    Result result = first.get();
    Set<String> ran = Set.copyOf(result.facts().get(Fact.PARTIAL).classes());
    List<TestOutcome> unexplained = new ArrayList<>();
    List<String> notes =
        new ArrayList<>(start.isAllAsked() ? unmatched(Outcomes.in(result)) : List.of());
    for (TestOutcome test : FailingClasses.notShown(start.failures(), result)) {
      if (known.current().contains(test) && ran.contains(Focus.outerClass(test.id()))) {
        unexplained.add(test);
      } else if (known.current().contains(test)) {
        notes.add(test.id() + " failed in the last build, but this one did not run it.");
      } else if (ran.contains(Focus.outerClass(test.id()))) {
        notes.add(test.id() + " failed earlier, and passes now.");
      }
    }
    // A failure that went away with no edit may need the other classes in order to show.
    boolean answered = (result.isRed() || start.isAllAsked()) && unexplained.isEmpty();
    return answered || classes.run().isCancelled()
        ? Remarks.warn(result, notes)
        : search(unexplained);
  }

  private Optional<Result> traceIfFound(Choice choice, Outcomes known) throws IOException {
    try {
      return Optional.of(classes.trace(choice, known));
    } catch (InputException e) {
      if (String.valueOf(e.getMessage()).startsWith("no tests found")) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private Result search(List<TestOutcome> unexplained) throws IOException {
    searching.run();
    Survey survey = classes.launcher().survey(classes.given(), classes.tracing());
    Outcomes seen = Outcomes.justSeen(survey.tests());
    Result result =
        seen.failures().isEmpty() || classes.run().isCancelled()
            ? withoutRows(seen)
            : classes.traceAll(seen);
    Set<String> failing = Outcomes.classesOf(seen.failures().stream());
    return Remarks.warn(
            Remarks.warn(result, unmatched(seen.tests())),
            unexplained.stream()
                .filter(test -> !failing.contains(Focus.outerClass(test.id())))
                .map(
                    test ->
                        test.id()
                            + " failed in the last build, and has passed twice since with no edit."
                            + " It may be flaky.")
                .toList())
        .withProblems(survey.problems())
        .withProblems(
            FailingClasses.notShown(seen.failures(), result).stream()
                .map(FailedRun::describeLost)
                .toList());
  }

  private List<String> unmatched(List<TestOutcome> ran) {
    return Remarks.unmatched(
        classes.given().includes(), ran.stream().map(TestOutcome::id).toList());
  }

  private static String describeLost(TestOutcome test) {
    return test.id()
        + " failed in a run of the suite, but not when it was traced, so it may be flaky: "
        + test.failure().lines().findFirst().orElse("");
  }

  private static Result withoutRows(Outcomes seen) {
    return new Result(
            List.of(),
            List.of(),
            ElementSet.EMPTY,
            Map.of(),
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none())
        .with(
            Fact.PARTIAL,
            new Partial(
                seen.tests().stream().map(test -> Focus.outerClass(test.id())).distinct().toList(),
                seen.tests().stream()
                    .filter(test -> test.outcome() == Outcome.PASSED)
                    .map(TestOutcome::id)
                    .toList()));
  }
}
