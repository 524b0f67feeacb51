package dev.faultline.engine.rerun;

import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.FailureVerdict.Kind;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the failing tests of a result their verdicts. Their outcomes stay as first seen. */
public final class Verdicts {
  private static final int MAX_TESTS = 20;

  private final Session session;
  private final Tracing tracing;
  private final TestOrder tests;
  private final Map<String, FailureVerdict> verdicts = new HashMap<>();
  private final Set<String> polluters = new LinkedHashSet<>();

  private Verdicts(Session session, Tracing tracing, Result result) {
    this.session = session;
    this.tracing = tracing;
    this.tests = new TestOrder(result);
  }

  /** {@code progress} hears how many tests have their verdict, and how many are to get one. */
  public static Result add(
      Result result, Session session, Tracing tracing, BiConsumer<Integer, Integer> progress)
      throws IOException {
    Verdicts judged = new Verdicts(session, tracing, result);
    judged.judge(chosen(result), progress);
    FailureVerdict tooMany =
        FailureVerdict.of(Kind.UNKNOWN, "only " + MAX_TESTS + " failing tests are run again");
    return result.withRows(
        result.rows().stream()
            .map(
                row ->
                    isOpen(row)
                        ? row.with(Fact.VERDICT, judged.verdicts.getOrDefault(row.id(), tooMany))
                        : row)
            .toList());
  }

  private static boolean isOpen(Row row) {
    return row.failed() && row.verdict().equals(FailureVerdict.NOT_RUN_AGAIN);
  }

  /** The failing tests that are run again: of each class in turn its quickest that is left. */
  private static List<Row> chosen(Result result) {
    List<Row> failed =
        result.rows().stream()
            .filter(Verdicts::isOpen)
            .sorted(Comparator.comparingLong(Row::nanos))
            .toList();
    Map<String, Integer> seen = new HashMap<>();
    Map<String, Integer> turns = new HashMap<>();
    failed.forEach(
        row ->
            turns.put(
                row.id(),
                seen.merge(TestIds.classOf(row.id()) + row.failureKind(), 1, Integer::sum)));
    return failed.stream()
        .sorted(Comparator.comparing(row -> turns.get(row.id())))
        .limit(MAX_TESTS)
        .toList();
  }

  /** Each is tried once before any is looked into, so that the time is spent on the most. */
  private void judge(List<Row> failed, BiConsumer<Integer, Integer> progress) throws IOException {
    for (boolean first : List.of(true, false)) {
      for (Row row : failed) {
        if (!verdicts.containsKey(row.id())) {
          progress.accept(verdicts.size(), failed.size());
          judge(row, first).ifPresent(verdict -> verdicts.put(row.id(), verdict));
        }
      }
    }
  }

  private Optional<FailureVerdict> judge(Row row, boolean first) throws IOException {
    try {
      Fork fork = session.forkOf(row.id());
      Judge judge = new Judge(new ForkTrials(session, fork, tracing, tests, row));
      return first ? judge.tryAlone() : Optional.of(explain(judge, row, tests.before(row, fork)));
    } catch (Inconclusive e) {
      return Optional.of(
          FailureVerdict.of(Kind.UNKNOWN, (first ? "" : "it passed alone, but ") + e.reason()));
    }
  }

  private FailureVerdict explain(Judge judge, Row row, List<String> earlier) throws IOException {
    List<String> suspects =
        Stream.concat(tests.sourcesOfState(row).stream(), polluters.stream())
            .distinct()
            .filter(earlier::contains)
            .toList();
    FailureVerdict verdict = judge.explain(suspects, earlier);
    if (verdict.kind() != Kind.ORDER_DEPENDENT) {
      return verdict;
    }
    polluters.add(verdict.polluter());
    return new FailureVerdict(
        verdict.kind(),
        verdict.reason(),
        verdict.polluter(),
        pollutingLine(row, verdict.polluter()));
  }

  /** Where the shortest chain first enters the polluter, or else a fixture of its class. */
  private static @Nullable Location pollutingLine(Row row, String polluter) {
    return Stream.concat(
            row.chains().stream().filter(step -> step.origin().equals(polluter)),
            row.chains().stream()
                .filter(
                    step ->
                        !step.origin().isEmpty()
                            && step.location()
                                .file()
                                .equals(
                                    TestIds.classOf(polluter)
                                            .replaceFirst("\\$.*", "")
                                            .replace('.', '/')
                                        + ".java")))
        .map(Step::location)
        .findFirst()
        .orElse(null);
  }
}
