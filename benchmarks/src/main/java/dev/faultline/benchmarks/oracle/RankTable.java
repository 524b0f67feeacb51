package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.mutation.Operator;
import dev.faultline.benchmarks.speed.ResultTable;
import dev.faultline.benchmarks.speed.Spread;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How high the faults rank, and how long their chains are. A deleted statement has no rank. */
final class RankTable {
  private RankTable() {}

  /** Empty unless most faults have a rank: without --ranks, only those in doubt do. */
  static String of(List<Report> reports) {
    List<Finding> all = faults(reports);
    if (2 * all.stream().filter(each -> each.hitRank() > 0).count() <= all.size()) {
      return "";
    }
    ResultTable table =
        new ResultTable(
            "subject", "faults", "hybrid, first 1/3/5/10", "hit, first 1/3/5/10", "median chain");
    reports.forEach(report -> add(table, report.subject(), faults(List.of(report))));
    if (reports.size() > 1) {
      add(table, "all", all);
    }
    return table + "\n";
  }

  private static List<Finding> faults(List<Report> reports) {
    return reports.stream()
        .flatMap(report -> report.findings().stream())
        .filter(each -> each.detected() && each.operator() != Operator.DELETION)
        .toList();
  }

  private static void add(ResultTable table, String name, List<Finding> faults) {
    List<Finding> chained = faults.stream().filter(each -> each.steps() > 0).toList();
    table.row(
        name,
        faults.size(),
        found(faults, Finding::hybridRank),
        found(faults, Finding::hitRank),
        chained.isEmpty()
            ? ""
            : ResultTable.decimal(
                Spread.of(chained.stream().mapToDouble(Finding::steps)).median()));
  }

  private static String found(List<Finding> faults, ToDoubleFunction<Finding> rank) {
    return IntStream.of(1, 3, 5, 10)
        .mapToObj(
            top -> faults.stream().mapToDouble(rank).filter(at -> at > 0 && at <= top).count())
        .map(String::valueOf)
        .collect(Collectors.joining("/"));
  }
}
