package dev.faultline.cli;

import dev.faultline.report.export.Export;
import dev.faultline.report.export.ExportFormat;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes a result in another format.", sortOptions = false)
final class ExportCommand implements Callable<Integer> {
  @Mixin private ResultDirectory stored;

  @Option(
      names = "--format",
      required = true,
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES}.")
  private ExportFormat format;

  @Option(
      names = "--to",
      paramLabel = "PATH",
      description = "A file or directory (default: standard output; gzoltar needs a directory).")
  private @Nullable Path to;

  @Option(
      names = "--spectrum",
      paramLabel = "SPECTRUM",
      description =
          "${COMPLETION-CANDIDATES} (default: hybrid for sarif, markdown and dot; otherwise hit).")
  private @Nullable Evidence evidence;

  @Mixin private ScoringOptions scoring;
  @Mixin private TopOption top;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    RankingOptions options =
        scoring.options().with(evidence == null ? format.defaultEvidence() : evidence);
    Export export = new Export(format, options, top.forPeople(), Version.number());
    Result result = ResultStore.read(stored.out);
    if (to == null) {
      export.write(result, streams.out());
    } else {
      streams.err().println("Wrote " + PlainText.line(export.write(result, to).toString()));
    }
    streams.noteStatuses(result);
    return ExitCode.OK;
  }
}
