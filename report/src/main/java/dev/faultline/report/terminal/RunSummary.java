package dev.faultline.report.terminal;

import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a run ends with: the failures, the top suspects, the statuses and where the result is. */
public final class RunSummary {
  private static final int FAILURES = 5;
  private static final int SUSPECTS = 10;
  private static final int WARNINGS = 10;
  private static final int MESSAGE_WIDTH = 200;

  private RunSummary() {}

  /** For a project in or above the working directory. */
  public static void print(Result result, Path out, Terminal terminal) {
    print(result, out, Path.of(""), terminal);
  }

  /**
   * Prints the summary. The result's warnings are left to {@link #warn}.
   *
   * @param out where the result was stored
   * @param project the directory that the result's source paths start from
   */
  public static void print(Result result, Path out, Path project, Terminal terminal) {
    Census census = Census.of(result);
    SourceLines sources = new SourceLines(result, project, out);
    List<Row> failed = census.failed();
    terminal.println(failed.isEmpty() ? Style.GREEN : Style.BOLD, census.outcomes());
    failed.stream().limit(FAILURES).forEach(row -> failure(row, sources, terminal));
    if (failed.size() > FAILURES) {
      terminal.println(Style.DIM, "  and " + Numbers.grouped(failed.size() - FAILURES) + " more");
    }
    terminal.println();
    if (failed.isEmpty()) {
      terminal.println(RankingTable.NO_FAILURE + " The spectra are stored all the same.");
    } else {
      RankingTable.print(
          result, Ranking.of(result, RankingOptions.DEFAULT), SUSPECTS, sources, terminal);
    }
    terminal.println();
    census.statuses().forEach(note -> terminal.println(Style.YELLOW, note));
    sliceRatio(result).ifPresent(terminal::println);
    terminal.println("Result: " + out);
    terminal.out().flush();
  }

  /** Prints the result's warnings, which belong on standard error. */
  public static void warn(Result result, Terminal terminal) {
    List<String> warnings = result.warnings();
    warnings.stream()
        .limit(WARNINGS)
        .forEach(warning -> terminal.println(Style.YELLOW, "warning: " + warning));
    if (warnings.size() > WARNINGS) {
      terminal.println(
          Style.YELLOW,
          "warning: and "
              + Numbers.grouped(warnings.size() - WARNINGS)
              + " more; 'faultline rank --format json' lists all");
    }
    terminal.out().flush();
  }

  /** A sentence on p; empty if no sliced test hit anything. */
  public static Optional<String> sliceRatio(Result result) {
    return SliceRatio.of(result).stream()
        .mapToObj(
            p ->
                "Slice ratio p = "
                    + Numbers.percent(p)
                    + ": the share of a test's lines that its checks depend on.")
        .findFirst();
  }

  private static void failure(Row row, SourceLines sources, Terminal terminal) {
    terminal
        .out()
        .println(
            "  " + terminal.paint(Style.RED, "FAILED ") + PlainText.line(row.id(), MESSAGE_WIDTH));
    String message = FailedTest.heading(row);
    if (!message.isEmpty()) {
      terminal.println("    " + PlainText.line(message, MESSAGE_WIDTH));
    }
    row.criteria().stream()
        .filter(criterion -> !criterion.held())
        .map(Criterion::location)
        .findFirst()
        .ifPresent(
            check ->
                terminal
                    .out()
                    .println("    at " + terminal.paint(Style.CYAN, sources.link(check))));
  }
}
