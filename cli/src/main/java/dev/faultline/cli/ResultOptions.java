package dev.faultline.cli;

import dev.faultline.report.html.HtmlReport;
import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultFolder;
import java.nio.file.Path;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Where a new result goes, and how it is shown. */
final class ResultOptions {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the result goes (default: ${DEFAULT-VALUE}).")
  Path out = Path.of(ResultFolder.DEFAULT);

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
    Ranker ranker = new Ranker(result);
    streams.summarize(ranker, out, project);
    if (noReport) {
      return;
    }
    try {
      streams
          .terminal()
          .println("Report: " + HtmlReport.write(ranker, out.resolve(HtmlReport.DIRECTORY)));
    } catch (InputException e) {
      // The result is stored, so the run has succeeded all the same.
      streams.warnings().println("warning: no HTML report: " + e.getMessage());
    }
  }
}
