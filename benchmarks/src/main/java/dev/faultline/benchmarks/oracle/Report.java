package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.speed.ResultTable;
import dev.faultline.benchmarks.speed.SliceSizes;
import dev.faultline.benchmarks.speed.Spread;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * What the oracle found on one subject.
 *
 * @param sizes of the run without a fault
 */
public record Report(String subject, SliceSizes sizes, List<Finding> findings) {
  private static final int MAX_FAILURE = 120;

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
    if (reports.size() > 1) {
      summarize(kept, "all", reports.stream().flatMap(each -> each.findings.stream()).toList());
    }
    return kept + "\n" + sizes + misses;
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
    for (Finding.Miss miss : finding.misses()) {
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
    return ranked.isEmpty()
        ? ""
        : ResultTable.decimal(Spread.of(ranked.stream().mapToDouble(rank)).median());
  }
}
