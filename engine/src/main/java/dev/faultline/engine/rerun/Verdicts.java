package dev.faultline.engine.rerun;

import dev.faultline.engine.launch.Launcher;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.FailureVerdict.Kind;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the failing tests of a result their verdicts. Their outcomes stay as first seen. */
public final class Verdicts {
  private static final int MAX_TESTS = 20;
  private static final Duration QUICK = Duration.ofSeconds(1);
  private static final Finding TOO_MANY =
      Finding.unreproduced("only " + MAX_TESTS + " failing tests are run again");

  private final Trials trials;
  private final TestOrder tests;
  private final Map<String, Finding> findings = new HashMap<>();
  private final Set<String> polluters = new LinkedHashSet<>();

  private Verdicts(Trials trials, Result result) {
    this.trials = trials;
    this.tests = new TestOrder(result);
  }

  /**
   * The result with a verdict for each failing test that had none.
   *
   * @param launcher the one that ran the tests
   * @param progress hears how many tests have their verdict, and how many are to get one
   */
  public static Result add(
      Result result, Trials trials, Launcher launcher, BiConsumer<Integer, Integer> progress)
      throws IOException {
    Verdicts verdicts = new Verdicts(trials, result);
    List<Row> chosen = sharingOrder(result);
    verdicts.judge(chosen, () -> progress.accept(verdicts.findings.size(), chosen.size()));
    verdicts.askBuild(launcher);
    return result.withRows(
        result.rows().stream().map(row -> isOpen(row) ? verdicts.judged(row) : row).toList());
  }

  private static boolean isOpen(Row row) {
    return row.failed() && row.verdict().equals(FailureVerdict.NOT_RUN_AGAIN);
  }

  private static boolean isQuick(Row row) {
    return row.nanos() < QUICK.toNanos();
  }

  /**
   * The chosen tests from the last to the first, so that none shares a JVM with a test that may
   * have polluted it. Slow ones wait, so that the time is spent on the most.
   */
  private static List<Row> sharingOrder(Result result) {
    Set<String> chosen =
        ChosenFailures.of(result, Verdicts::isOpen, MAX_TESTS).stream()
            .map(Row::id)
            .collect(Collectors.toSet());
    List<Row> rows = new ArrayList<>(result.rows());
    rows.removeIf(row -> !chosen.contains(row.id()));
    Collections.reverse(rows);
    rows.sort(Comparator.comparingLong(row -> isQuick(row) ? 0 : row.nanos()));
    return rows;
  }

  /** Each is tried alone before any is looked into. */
  private void judge(List<Row> failed, Runnable progress) throws IOException {
    Map<Row, Judge> unsettled = new LinkedHashMap<>();
    boolean share = false;
    for (Row row : failed) {
      progress.run();
      Judge judge = new Judge(row.id(), isQuick(row), bench(row));
      Optional<Finding> found;
      try {
        found = judge.confirm(share && isQuick(row));
      } catch (Inconclusive e) {
        String before = judge.failures() == 0 ? "" : "it failed alone too, but ";
        found = Optional.of(Finding.unreproduced(before + e.reason()));
      }
      found.ifPresentOrElse(
          finding -> findings.put(row.id(), finding), () -> unsettled.put(row, judge));
      share = found.isPresent();
    }
    for (Map.Entry<Row, Judge> test : unsettled.entrySet()) {
      progress.run();
      findings.put(test.getKey().id(), explain(test.getKey(), test.getValue()));
    }
  }

  private Judge.Bench bench(Row row) {
    return TestOrder.hasTimingChance(row) ? new TimingBench(trials::runOne) : trials::runOne;
  }

  private Finding explain(Row row, Judge judge) throws IOException {
    List<String> earlier =
        trials.forkOf(row.id()).map(fork -> tests.before(row, fork)).orElse(List.of());
    List<String> suspects =
        Stream.concat(tests.sourcesOfState(row).stream(), polluters.stream())
            .distinct()
            .filter(earlier::contains)
            .toList();
    try {
      Finding finding = judge.explain(suspects, earlier);
      polluter(finding).ifPresent(polluters::add);
      return finding;
    } catch (Inconclusive e) {
      return Finding.unreproduced("alone it did not fail every time, and " + e.reason());
    }
  }

  /**
   * One try for the failures that no trial showed again. A build may give its tests more than a
   * JVM, such as a server or the parameters of a TestNG suite.
   */
  private void askBuild(Launcher launcher) throws IOException {
    List<String> open =
        findings.entrySet().stream()
            .filter(test -> !test.getValue().reproduced())
            .map(Map.Entry::getKey)
            .toList();
    Finding real =
        Finding.of(Kind.REAL, "it fails untraced too, but only when its build runs it", List.of());
    try {
      if (!open.isEmpty()) {
        trials
            .runInBuild(Trial.of(open), launcher)
            .forEach(
                (id, answer) ->
                    findings.compute(id, (key, old) -> answer.failedAlike() ? real : old));
      }
    } catch (InputException cannotRun) {
      // The findings say already why their verdict is unknown.
    }
  }

  private static Optional<String> polluter(Finding finding) {
    return finding.kind() == Kind.ORDER_DEPENDENT
        ? Optional.of(finding.needs().get(finding.needs().size() - 1))
        : Optional.empty();
  }

  private Row judged(Row row) {
    Finding finding = findings.getOrDefault(row.id(), TOO_MANY);
    Optional<String> polluter = polluter(finding);
    return row.with(Fact.NEEDS, finding.needs())
        .with(
            Fact.VERDICT,
            new FailureVerdict(
                finding.kind(),
                finding.reason(),
                polluter.orElse(""),
                polluter.map(id -> pollutingLine(row, id)).orElse(null)));
  }

  /** Where the shortest chain first enters the polluter, or else a fixture of its class. */
  private static @Nullable Location pollutingLine(Row row, String polluter) {
    String file = TestIds.classOf(polluter).replaceFirst("\\$.*", "").replace('.', '/') + ".java";
    return Stream.concat(
            row.chains().stream().filter(step -> step.origin().equals(polluter)),
            row.chains().stream()
                .filter(step -> !step.origin().isEmpty() && step.location().file().equals(file)))
        .map(Step::location)
        .findFirst()
        .orElse(null);
  }
}
