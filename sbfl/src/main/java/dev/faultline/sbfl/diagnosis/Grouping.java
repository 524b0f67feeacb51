package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.feature.RankedLines;
import dev.faultline.sbfl.model.Hybrid;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.FailureVerdict.Kind;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts a result's failures into groups: by their verdicts, and then by their likely causes. */
public final class Grouping {
  /** The order in which groups are shown. */
  private static final List<Kind> ORDER =
      List.of(Kind.REAL, Kind.UNKNOWN, Kind.ORDER_DEPENDENT, Kind.FLAKY, Kind.TRACING);

  private record Pool(Kind kind, String polluter, Proof proof) {}

  private final Result result;
  private final Hybrid hybrid;
  private final List<Row> failed;

  public Grouping(Result result, Hybrid hybrid) {
    this.result = result;
    this.hybrid = hybrid;
    failed = result.rows().stream().filter(Row::failed).toList();
  }

  /**
   * Real groups first, then proved ones, then larger ones. Each has its tests in the order they
   * ran.
   */
  public List<List<Row>> groups() {
    if (failed.size() < 2) {
      return failed.isEmpty() ? List.of() : List.of(failed);
    }
    Map<Pool, List<Row>> pools =
        failed.stream()
            .collect(
                Collectors.groupingBy(Grouping::pool, LinkedHashMap::new, Collectors.toList()));
    int[] passing = passingDependents();
    return pools.values().stream()
        .flatMap(pool -> split(pool, passing).stream())
        .sorted(
            Comparator.<List<Row>>comparingInt(group -> ORDER.indexOf(verdictOf(group).kind()))
                .thenComparing(group -> !group.get(0).proof().cures())
                .thenComparingInt(group -> -group.size()))
        .toList();
  }

  /** The failures of the real groups; all, if there is no such group. */
  public List<Row> steering() {
    if (failed.stream().noneMatch(Grouping::isReal)) {
      return failed;
    }
    if (failed.stream().noneMatch(row -> row.verdict().kind() == Kind.UNKNOWN)) {
      return failed.stream().filter(Grouping::isReal).toList();
    }
    return groups().stream()
        .filter(group -> verdictOf(group).kind() == Kind.REAL)
        .flatMap(List::stream)
        .toList();
  }

  private List<List<Row>> split(List<Row> failures, int[] passing) {
    if (failures.get(0).proof().cures()) {
      // One reversal was seen to cure them all, which beats any guess from their slices.
      return List.of(failures);
    }
    List<ElementSet> explaining =
        failures.stream()
            .map(hybrid::failure)
            .map(
                failure ->
                    failure.explaining().isEmpty() ? failure.reached() : failure.explaining())
            .toList();
    // Failures that ran no production code have only their messages to go by.
    Map<String, List<Integer>> byMessage =
        IntStream.range(0, failures.size())
            .filter(i -> explaining.get(i).isEmpty())
            .boxed()
            .collect(Collectors.groupingBy(i -> FailedTest.heading(failures.get(i))));
    return Stream.concat(
            CommonCauses.cluster(explaining, passing).stream()
                .map(members -> Arrays.stream(members.toArray()).boxed().toList()),
            byMessage.values().stream())
        .sorted(Comparator.comparingInt(members -> members.get(0)))
        .map(members -> members.stream().map(failures::get).toList())
        .toList();
  }

  /** For each line, how many passing tests depend on it, or ran it if they were not sliced. */
  private int[] passingDependents() {
    RankedLines candidates = hybrid.candidates();
    int[] passing = new int[candidates.size()];
    for (Row row : result.rows()) {
      if (row.outcome() == Outcome.PASSED) {
        ElementSet lines = row.status() == Status.NOT_SLICED ? row.hit() : Involvement.checked(row);
        lines.forEach(line -> passing[line]++);
      }
    }
    for (int line = result.elements().size(); line < candidates.size(); line++) {
      int user = candidates.userOf(line);
      passing[line] = user == line ? result.rows().size() : passing[user];
    }
    return passing;
  }

  /** A group is real if any of its tests is. */
  static FailureVerdict verdictOf(List<Row> group) {
    return group.stream().filter(Grouping::isReal).findFirst().orElse(group.get(0)).verdict();
  }

  /** Only so many tests are run again. The rest may well share their cause with a real one. */
  private static Pool pool(Row row) {
    FailureVerdict verdict = row.verdict();
    return new Pool(isReal(row) ? Kind.UNKNOWN : verdict.kind(), verdict.polluter(), row.proof());
  }

  private static boolean isReal(Row row) {
    return row.verdict().kind() == Kind.REAL;
  }
}
