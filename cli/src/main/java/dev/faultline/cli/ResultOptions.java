package dev.faultline.cli;

import dev.faultline.report.html.HtmlReport;
import dev.faultline.report.terminal.RunSummary;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.nio.file.Path;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Where a new result goes, and how it is shown. */
final class ResultOptions {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the result goes (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("faultline-out");

  @Option(names = "--no-report", description = "Do not write the HTML report into the result.")
  private boolean noReport;

  @Option(
      names = "--fail-on-red",
      description =
          "Exit with 1 if the build would be red or tests are missing, after everything is written.")
  boolean failOnRed;

  int exitCode(Result result) {
    return failOnRed && result.isRed() ? ExitCode.SOFTWARE : ExitCode.OK;
  }

  void show(Result result, Path project, Streams streams) {
    RunSummary.warn(result, new Terminal(streams.err(), false));
    RunSummary.print(result, out, project, streams.terminal());
    if (noReport) {
      return;
    }
    try {
      streams
          .terminal()
          .println("Report: " + HtmlReport.write(result, out.resolve(HtmlReport.DIRECTORY)));
    } catch (InputException e) {
      // The result is stored, so the run has succeeded all the same.
      new Terminal(streams.err(), false).println("warning: no HTML report: " + e.getMessage());
    }
  }
}
