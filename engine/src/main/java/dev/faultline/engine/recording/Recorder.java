package dev.faultline.engine.recording;

import dev.faultline.engine.analysis.RecordedTests;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.process.Workspace;
import dev.faultline.engine.rerun.ChosenFailures;
import dev.faultline.engine.rerun.Inconclusive;
import dev.faultline.engine.rerun.SameFailure;
import dev.faultline.engine.rerun.Trial;
import dev.faultline.engine.rerun.Trials;
import dev.faultline.spectra.Approximation;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * Records failing tests with their values. Each runs alone if it fails alone, and otherwise after
 * the tests that it needs, so its row no longer depends on the rest of the suite.
 */
public final class Recorder {

  private static final int TRIES_IF_FLAKY = 4;

  /** So many groups are worth a JVM each, to keep their chains out of the others. */
  private static final int KEPT_APART = 3;

  /** A longer class path is an application's, whose JVM takes too long to start for that. */
  private static final int ENTRIES_OF_A_LIBRARY = 50;

  private final Trials trials;
  private final Tracing tracing;
  private final RowAdoption rows;
  private final Map<String, String> reasons = new HashMap<>();

  /** {@code tracing} has the settings of the run that {@code first} is from. */
  public Recorder(Result first, Trials trials, Tracing tracing) {
    this.trials = trials;
    this.tracing = tracing;
    this.rows = new RowAdoption(first);
  }

  /**
   * Runs a trial in a new JVM, and records its tests with their values, whatever their outcomes.
   *
   * @return a result for each kind of JVM, as from {@link Trials#trace}
   * @throws Inconclusive if the tests could not start, or were ended
   */
  public static List<Result> record(Trials trials, Trial trial, Tracing tracing)
      throws IOException {
    return record(trials, trial, tracing, (result, row) -> false, /* shared= */ false);
  }

  private static List<Result> record(
      Trials trials, Trial trial, Tracing tracing, BiPredicate<Result, Row> useless, boolean shared)
      throws IOException {
    trial.tests().stream()
        .flatMap(id -> trials.forkOf(id).stream())
        .forEach(fork -> tracing.masks().expect(fork.with(trial.inFront(), trial.replaced())));
    RecordedTests recorded =
        tracing
            .analysis()
            .recorded()
            .named(trial.tests(), "none of its methods had room for more probes")
            .without(useless)
            .shared(shared);
    // The traces hold values that are not masked yet, so they stay out of the output directory.
    try (Workspace secluded = new Workspace()) {
      return trials.trace(
          trial,
          tracing
              .again(tracing.agent().withValues(), recorded)
              .into(secluded.newPath("recording")));
    }
  }

  /** The result in which one row has the recording of {@code second}, a row of another result. */
  public static Result adopt(Result first, Row row, Result other, Row second) {
    RowAdoption rows = new RowAdoption(first);
    rows.adopt(row, other, second, row.facts().get(Fact.NEEDS).isEmpty());
    return rows.result(each -> each.recording().withoutValues());
  }

  /**
   * The result with the values of these failing tests, or else with the reason why there are none.
   */
  public Result withValues(List<Row> chosen) throws IOException {
    List<Row> wanted = chosen.stream().filter(row -> !row.failureKind().isAboutTime()).toList();
    // One JVM serves all the tests that leave each other alone.
    List<Row> together =
        wanted.stream().filter(row -> row.facts().get(Fact.NEEDS).isEmpty()).toList();
    if (together.size() > 1) {
      attempt(together, Trial.of(together.stream().map(Row::id).toList()), /* values= */ true);
    }
    for (Row row : wanted) {
      int tries = row.verdict().kind() == FailureVerdict.Kind.FLAKY ? TRIES_IF_FLAKY : 1;
      for (int i = 0; i < tries && !rows.isAdopted(row); i++) {
        attempt(List.of(row), Trial.reproducing(row), /* values= */ true);
      }
      List<String> earlier = RowAdoption.testsInheritedFrom(row);
      if (!rows.isAdopted(row)
          && row.verdict().equals(FailureVerdict.NOT_RUN_AGAIN)
          && !earlier.isEmpty()) {
        attempt(List.of(row), Trial.reproducing(row).after(earlier), /* values= */ true);
      }
    }
    chosen.stream()
        .filter(row -> row.failureKind().isAboutTime())
        .forEach(row -> reasons.put(row.id(), "a test that was stopped would stop somewhere else"));
    return rows.result(
        row ->
            reasons.getOrDefault(
                row.id(), "only " + RecordedTests.LIMIT + " failing tests are recorded"));
  }

  /**
   * The result in which the failing tests that lost events have the slices of a run that keeps
   * their ends, and in which no other test uses up a budget.
   */
  public Result withWholeRows() throws IOException {
    List<Row> cut = rows.first().rows().stream().filter(Recorder::lostEvents).toList();
    if (cut.size() > 1) {
      attempt(cut, Trial.of(cut.stream().map(Row::id).toList()), /* values= */ false);
    }
    for (Row row :
        cut.stream().filter(row -> !rows.isAdopted(row)).limit(RecordedTests.LIMIT).toList()) {
      attempt(List.of(row), Trial.reproducing(row), /* values= */ false);
    }
    return rows.result(row -> row.recording().withoutValues());
  }

  /** Whether a failing test's row would gain from {@link #withWholeRows}. */
  public static boolean lostEvents(Row row) {
    return row.failed()
        && !row.recording().hasValues()
        && (row.approximations().contains(Approximation.TRACE_BUDGET)
            || row.approximations().contains(Approximation.UNRECORDED_STATE));
  }

  private void attempt(List<Row> failing, Trial trial, boolean values) throws IOException {
    boolean shared = failing.size() > 1;
    boolean cheap =
        trials
            .forkOf(failing.get(0).id())
            .filter(fork -> fork.classPath().size() <= ENTRIES_OF_A_LIBRARY)
            .isPresent();
    Set<String> ids = Set.copyOf(trial.tests());
    List<Row> leaders =
        shared && cheap
            ? ChosenFailures.leaders(rows.first(), row -> ids.contains(row.id()), KEPT_APART)
            : List.of();
    BiPredicate<Result, Row> useless =
        (result, row) -> !row.failed() || (shared && needsOwnJvm(result, row, leaders));
    try {
      RecordedTests recorded =
          tracing.analysis().recorded().named(trial.tests(), reasonOf(failing.get(0)));
      List<Result> results =
          values
              ? record(trials, trial, tracing, useless, shared)
              : trials.trace(
                  trial, tracing.again(tracing.agent().keepingLast(), recorded.without(useless)));
      for (Row row : failing) {
        reasons.put(row.id(), "it did not fail in the same way when it ran again");
        for (Result result : results) {
          trials
              .rowIn(result, row)
              .filter(again -> SameFailure.of(row, again) && !useless.test(result, again))
              .filter(again -> !values || !shared || again.recording().exists())
              .ifPresent(again -> rows.adopt(row, result, again, trial.first().isEmpty()));
        }
      }
    } catch (Inconclusive e) {
      failing.forEach(row -> reasons.put(row.id(), e.reason()));
    }
  }

  private static boolean needsOwnJvm(Result shared, Row row, List<Row> leaders) {
    return row.approximations().contains(Approximation.UNRECORDED_STATE)
        || (leaders.stream().anyMatch(first -> first.id().equals(row.id()))
            && RowAdoption.dependsOnOtherTests(shared, row));
  }

  private static String reasonOf(Row row) {
    String known = row.recording().withoutValues();
    return known.isEmpty() ? "none were asked for" : known;
  }
}
