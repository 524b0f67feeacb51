package dev.faultline.cli;

import dev.faultline.report.html.HtmlReport;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Writes the HTML report of a result.", sortOptions = false)
final class ReportCommand implements Runnable {
  @Mixin private ResultDirectory stored;

  @Option(
      names = "--to",
      paramLabel = "DIR",
      description = "Where index.html goes (default: OUT/" + HtmlReport.DIRECTORY + ").")
  private @Nullable Path to;

  @Mixin private Streams streams;

  @Override
  public void run() {
    Result result = ResultStore.read(stored.out);
    Path index = HtmlReport.write(result, to == null ? besideResult() : to);
    streams.terminal().println("Report: " + index.toAbsolutePath().normalize().toUri());
  }

  private Path besideResult() {
    return Files.isDirectory(stored.out)
        ? stored.out.resolve(HtmlReport.DIRECTORY)
        : stored.out.resolveSibling(HtmlReport.DIRECTORY);
  }
}
