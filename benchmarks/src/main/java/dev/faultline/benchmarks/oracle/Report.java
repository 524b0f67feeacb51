package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.mutation.Operator;
import dev.faultline.benchmarks.speed.ResultTable;
import dev.faultline.benchmarks.speed.SliceSizes;
import dev.faultline.benchmarks.speed.Spread;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * What the oracle found on one subject.
 *
 * @param sizes of the run without a fault
 */
public record Report(String subject, SliceSizes sizes, List<Finding> findings) {
  private static final int MAX_FAILURE = 120;
  private static final int MISSES_SHOWN = 3;

  /** Markdown tables, then each miss with the command that replays it. */
  public static String format(List<Report> reports) {
    ResultTable kept =
        new ResultTable(
            "subject",
            "faults detected",
            "faults with a miss",
            "pairs",
            "missed",
            "kept",
            "in `slice` alone",
            "kept by an approximate row",
            "median rank, hit",
            "median rank, hybrid");
    ResultTable sizes = new ResultTable("subject", "p, slice", "p, relevant", "approximate rows");
    StringBuilder misses = new StringBuilder();
    for (Report report : reports) {
      summarize(kept, report.subject, report.findings);
      sizes.row(
          report.subject,
          ResultTable.percent(report.sizes.slice()),
          ResultTable.percent(report.sizes.relevant()),
          ResultTable.percent(report.sizes.approximate()));
      report.findings.stream().filter(Finding::wrong).forEach(each -> report.list(each, misses));
    }
    List<Finding> all = reports.stream().flatMap(each -> each.findings.stream()).toList();
    if (reports.size() > 1) {
      summarize(kept, "all", all);
    }
    return kept + "\n" + byOperator(all) + "\n" + RankTable.of(reports) + sizes + misses;
  }

  /** Deleted statements stand apart, because no line of theirs is left to keep. */
  private static ResultTable byOperator(List<Finding> findings) {
    ResultTable table =
        new ResultTable("operator", "faults detected", "missed by a complete row", "lost", "share");
    for (Operator operator : Operator.values()) {
      if (operator != Operator.DELETION) {
        countLost(table, operator.label(), findings, each -> each.operator() == operator);
      }
    }
    countLost(table, "all of these", findings, each -> each.operator() != Operator.DELETION);
    countLost(table, "deletion", findings, each -> each.operator() == Operator.DELETION);
    return table;
  }

  private static void countLost(
      ResultTable table, String name, List<Finding> findings, Predicate<Finding> chosen) {
    List<Finding> detected = findings.stream().filter(Finding::detected).filter(chosen).toList();
    int lost = sum(detected, each -> each.lost() ? 1 : 0);
    table.row(
        name,
        detected.size(),
        sum(detected, each -> each.missedSilently() ? 1 : 0),
        lost,
        share(lost, detected.size()));
  }

  private static void summarize(ResultTable table, String name, List<Finding> findings) {
    int pairs = sum(findings, Finding::pairs);
    table.row(
        name,
        sum(findings, each -> each.detected() ? 1 : 0) + " of " + findings.size(),
        sum(findings, each -> each.misses().isEmpty() ? 0 : 1),
        pairs,
        sum(findings, each -> each.misses().size()),
        share(sum(findings, Finding::kept), pairs),
        share(sum(findings, Finding::inSlice), pairs),
        sum(findings, Finding::approximate),
        medianRank(findings, Finding::hitRank),
        medianRank(findings, Finding::hybridRank));
  }

  private void list(Finding finding, StringBuilder text) {
    text.append(
        "\nbin/faultline-bench oracle %s --mutant %s\n".formatted(subject, finding.mutant()));
    if (finding.hybridRank() > 0) {
      text.append("  hybrid ranks it " + ResultTable.decimal(finding.hybridRank()) + "\n");
    }
    for (Finding.Miss miss : finding.misses().stream().limit(MISSES_SHOWN).toList()) {
      String failure = miss.failure().substring(0, Math.min(MAX_FAILURE, miss.failure().length()));
      text.append(
          "  missed by %s (%s, %s): %s\n"
              .formatted(
                  miss.test(),
                  miss.hit() ? "ran the line" : "did not run the line",
                  miss.status(),
                  failure.replaceAll("\\p{Cntrl}", " ")));
    }
    finding.changed().forEach(test -> text.append("  another outcome in " + test + "\n"));
  }

  private static int sum(List<Finding> findings, ToIntFunction<Finding> count) {
    return findings.stream().mapToInt(count).sum();
  }

  private static String share(int part, int whole) {
    return whole == 0 ? "" : ResultTable.percent((double) part / whole);
  }

  private static String medianRank(List<Finding> findings, ToDoubleFunction<Finding> rank) {
    List<Finding> ranked =
        findings.stream().filter(each -> each.detected() && each.hitRank() > 0).toList();
    // Without --ranks, only the faults that were in doubt have one.
    return 2 * ranked.size() <= sum(findings, each -> each.detected() ? 1 : 0)
        ? ""
        : ResultTable.decimal(Spread.of(ranked.stream().mapToDouble(rank)).median());
  }
}
