package dev.faultline.cli;

import dev.faultline.report.export.RankChangeExport;
import dev.faultline.report.terminal.RankChangeTable;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.RankChange;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Sets each line's hit rank beside its slice rank.",
    sortOptions = false)
final class CompareCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "OUT", description = "The result's directory.")
  private Path out;

  @Mixin private ScoringOptions scoring;
  @Mixin private TopOption top;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private TableFormat format = TableFormat.TEXT;

  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    hitAgainstSlice();
    return ExitCode.OK;
  }

  private void hitAgainstSlice() throws IOException {
    RankingOptions options = scoring.options().with(Evidence.SLICE);
    Set<Part> parts = options.needs();
    parts.add(Part.SOURCES);
    Result result = ResultStore.read(out, parts);
    List<RankChange> changes = RankChange.of(result, options);
    List<RankChange> first = changes.stream().limit(top.forPrograms()).toList();
    switch (format) {
      case TEXT ->
          RankChangeTable.print(
              result,
              changes,
              options.formula(),
              top.forPeople(),
              new SourceLines(result, out, Path.of("")),
              streams.terminal());
      case CSV -> RankChangeExport.csv(first, streams.out());
      case JSON -> RankChangeExport.json(result, first, streams.out());
    }
    streams.noteStatuses(result);
  }
}
