package dev.faultline.cli;

import dev.faultline.report.export.RankingExport;
import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.RankingTable;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "rank", description = "Lists the suspects of a stored result.", sortOptions = false)
final class RankCommand implements Callable<Integer> {
  @Mixin private ResultDirectory stored;

  @Option(
      names = "--spectrum",
      paramLabel = "SPECTRUM",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private Evidence evidence = RankingOptions.DEFAULT.evidence();

  @Mixin private ScoringOptions scoring;

  @Option(
      names = "--level",
      paramLabel = "LEVEL",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private Level level = RankingOptions.DEFAULT.level();

  @Mixin private TopOption top;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private TableFormat format = TableFormat.TEXT;

  @Mixin private TestChoiceOptions choice;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    RankingOptions options = scoring.options().with(evidence).with(level);
    Set<Part> parts = options.needs();
    if (format == TableFormat.TEXT) {
      parts.add(Part.SOURCES);
    }
    Ranker ranker = choice.ranker(ResultStore.read(stored.out, parts), level, streams);
    Result result = ranker.result();
    Ranking ranking = ranker.rank(options);
    switch (format) {
      case TEXT ->
          new RankingTable(
                  result,
                  options,
                  new SourceLines(result, stored.out, Path.of("")),
                  streams.screen())
              .print(
                  ranking.suspicious(top.forPeople()),
                  ranking.suspicious(Integer.MAX_VALUE).size(),
                  ranker::isChanged);
      case CSV -> RankingExport.csv(result, ranking, top.forPrograms(), streams.out());
      case JSON -> RankingExport.json(result, ranking, top.forPrograms(), streams.out());
    }
    if (evidence == Evidence.HYBRID && !ranker.setAside().isEmpty()) {
      streams.note(
          "the hybrid leaves out "
              + Numbers.count(ranker.setAside().size(), "failure")
              + " not found to be real; 'faultline diagnose' shows them");
    }
    streams.noteStatuses(result);
    return ExitCode.OK;
  }
}
