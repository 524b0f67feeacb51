package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.model.Hybrid;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.FailureVerdict.Kind;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Sorts a result's failures into groups: by their verdicts, and then by their likely causes. */
public final class Grouping {
  /** The order in which groups are shown. */
  private static final List<Kind> ORDER =
      List.of(Kind.REAL, Kind.UNKNOWN, Kind.ORDER_DEPENDENT, Kind.FLAKY, Kind.TRACING);

  private record Pool(Kind kind, String polluter) {}

  private final Result result;
  private final Hybrid hybrid;
  private final List<Row> failed;

  public Grouping(Result result, Hybrid hybrid) {
    this.result = result;
    this.hybrid = hybrid;
    failed = result.rows().stream().filter(Row::failed).toList();
  }

  /** Real groups first, and larger ones first. Each has its tests in the order they ran. */
  public List<List<Row>> groups() {
    Map<Pool, List<Row>> pools =
        failed.stream()
            .collect(
                Collectors.groupingBy(Grouping::pool, LinkedHashMap::new, Collectors.toList()));
    CommonCauses causes = new CommonCauses(result, hybrid);
    return pools.values().stream()
        .flatMap(pool -> causes.split(pool).stream())
        .sorted(
            Comparator.<List<Row>>comparingInt(group -> ORDER.indexOf(verdictOf(group).kind()))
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

  /** A group is real if any of its tests is. */
  static FailureVerdict verdictOf(List<Row> group) {
    return group.stream().filter(Grouping::isReal).findFirst().orElse(group.get(0)).verdict();
  }

  /** Only so many tests are run again. The rest may well share their cause with a real one. */
  private static Pool pool(Row row) {
    FailureVerdict verdict = row.verdict();
    return new Pool(isReal(row) ? Kind.UNKNOWN : verdict.kind(), verdict.polluter());
  }

  private static boolean isReal(Row row) {
    return row.verdict().kind() == Kind.REAL;
  }
}
