package dev.faultline.engine.failed;

import dev.faultline.engine.analysis.Focus;
import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.launch.Launcher;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Partial;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.failure.Thrown;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/**
 * Traces the classes that have a failure, without the build if it can.
 *
 * @param doubtful whether a JVM that starts without the build lacks a setting that was not stored
 * @param reruns whether a failing test that loses events will run again
 * @param given the user's own choice of tests
 * @param expecting hears how many tests are about to be traced, or 0 if that is not known
 */
public record FailingClasses(
    Launcher launcher,
    boolean doubtful,
    boolean reruns,
    TestFilter given,
    Tracing tracing,
    Children run,
    IntConsumer expecting) {

  /**
   * For failures that were seen just now. One that its class alone does not show is traced after
   * all that ran before it.
   */
  Result traceAll(Outcomes seen) throws IOException {
    Result result =
        trace(Choice.around(seen.failures().stream().map(TestOutcome::id).toList(), seen), seen);
    List<TestOutcome> lost = notShown(seen.failures(), result);
    return lost.isEmpty() || run.isCancelled() ? result : trace(Choice.upTo(lost, seen), seen);
  }

  Result trace(Choice choice, Outcomes known) throws IOException {
    Set<String> classes =
        choice.includes().stream().map(Focus::outerClass).collect(Collectors.toSet());
    expecting.accept(
        (int)
                known.tests().stream()
                    .filter(test -> classes.contains(Focus.outerClass(test.id())))
                    .count()
            - choice.leftOut().size());
    TestFilter filter = choice.filter(given);
    Tracing how =
        tracing.focused(
            choice.large(),
            tracing.agent().around(reruns ? choice.favoured() : List.of(), choice.isBrief(known)));
    Optional<Result> quick = launcher.traceWithoutBuild(filter, how);
    boolean usable =
        quick.isPresent()
            && (run.isCancelled() || !launcher.selectsTests() || isAsInBuild(quick.get(), known));
    Result result =
        usable ? quick.get() : launcher.trace(launcher.selectsTests() ? filter : given, how);
    return Remarks.warn(result, newlyFailing(result, known))
        .with(
            Fact.PARTIAL,
            new Partial(
                result.rows().stream().map(row -> Focus.outerClass(row.id())).distinct().toList(),
                choice.leftOut()));
  }

  /** A build may do more for its tests than start their JVM, such as start a server. */
  private boolean isAsInBuild(Result result, Outcomes known) {
    Map<String, TestOutcome> before =
        known.tests().stream()
            .collect(Collectors.toMap(TestOutcome::id, test -> test, (first, again) -> first));
    Set<String> ways =
        known.failures().stream().map(test -> wayOf(test.failure())).collect(Collectors.toSet());
    return result.rows().stream()
        .allMatch(
            row -> {
              TestOutcome was = before.get(row.id());
              return switch (row.outcome()) {
                case PASSED -> !doubtful || was == null || !was.failed();
                case SKIPPED -> was == null || was.outcome() == Outcome.SKIPPED;
                case FAILED ->
                    (was == null || was.failed())
                        && ((!doubtful && ways.contains(""))
                            || ways.contains(wayOf(row.failure())));
              };
            });
  }

  /** A message may differ from run to run, so it counts only where there is a doubt. */
  private String wayOf(String failure) {
    Thrown thrown = FailureParts.of(failure).thrown();
    return doubtful ? thrown.heading().strip() : thrown.type();
  }

  private static List<String> newlyFailing(Result result, Outcomes known) {
    Set<String> passed =
        known.current().stream()
            .filter(test -> test.outcome() == Outcome.PASSED)
            .map(TestOutcome::id)
            .collect(Collectors.toSet());
    return result.rows().stream()
        .filter(row -> row.failed() && passed.contains(row.id()))
        .map(row -> row.id() + " passed with the other classes, and failed without them.")
        .toList();
  }

  /** The failures that a result lacks. A report may know of one only its class or its method. */
  static List<TestOutcome> notShown(List<TestOutcome> failures, Result result) {
    List<String> failed = result.rows().stream().filter(Row::failed).map(Row::id).toList();
    Set<String> methods =
        result.rows().stream()
            .map(row -> TestIds.withoutInvocation(row.id()))
            .collect(Collectors.toSet());
    return failures.stream()
        .filter(
            test -> {
              String method = TestIds.withoutInvocation(test.id());
              return failed.stream()
                  .noneMatch(
                      id ->
                          methods.contains(method)
                              ? TestIds.withoutInvocation(id).equals(method)
                              : Focus.outerClass(id).equals(Focus.outerClass(method)));
            })
        .toList();
  }
}
