package dev.faultline.cli;

import dev.faultline.report.export.Export;
import dev.faultline.report.export.ExportFormat;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes a result in another format.", sortOptions = false)
final class ExportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "OUT", description = "The result's directory.")
  private Path out;

  @Option(
      names = "--format",
      required = true,
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES}.")
  private ExportFormat format;

  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    new Export(format).write(ResultStore.read(out), streams.out());
    return ExitCode.OK;
  }
}
