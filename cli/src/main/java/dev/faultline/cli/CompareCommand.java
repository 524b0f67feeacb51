package dev.faultline.cli;

import dev.faultline.report.export.Json;
import dev.faultline.report.export.RankChangeExport;
import dev.faultline.report.studies.ComparisonPage;
import dev.faultline.report.terminal.RankChangeTable;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.accuracy.RankChange;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.studies.compare.Comparison;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Sets each line's hit rank beside its slice rank, or one result beside another.",
    sortOptions = false)
final class CompareCommand implements Callable<Integer> {
  @Mixin private ResultDirectory stored;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "OTHER_OUT",
      description = "A second result, of any tool.")
  private @Nullable Path other;

  @Mixin private TwoResults two;
  @Mixin private ScoringOptions scoring;
  @Mixin private TopOption top;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private TableFormat format = TableFormat.TEXT;

  @Mixin private HtmlOption html;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    if (other == null && !two.wantsTwoSpectra()) {
      hitAgainstSlice();
      html.writeSections(stored.out, List::of, streams);
    } else {
      oneAgainstOther(Objects.requireNonNullElse(other, stored.out));
    }
    return ExitCode.OK;
  }

  private void oneAgainstOther(Path second) throws IOException {
    Comparison comparison = two.compare(stored.out, second);
    switch (format) {
      case TEXT -> ComparisonPage.of(comparison).print(top.forPeople(), streams.terminal());
      case CSV -> ComparisonPage.csv(comparison, streams.out());
      case JSON -> Json.record(streams.out(), comparison);
    }
    html.write(stored.out, () -> ComparisonPage.of(comparison), streams);
  }

  private void hitAgainstSlice() throws IOException {
    RankingOptions options = scoring.options().with(Evidence.SLICE);
    Set<Part> parts = options.needs();
    parts.add(Part.SOURCES);
    Result result = ResultStore.read(stored.out, parts);
    List<RankChange> changes = RankChange.of(result, options);
    List<RankChange> first = changes.stream().limit(top.forPrograms()).toList();
    switch (format) {
      case TEXT ->
          RankChangeTable.print(
              result,
              changes,
              options.formula(),
              top.forPeople(),
              new SourceLines(result, stored.out, Path.of("")),
              streams.screen());
      case CSV -> RankChangeExport.csv(first, streams.out());
      case JSON -> RankChangeExport.json(result, first, streams.out());
    }
    streams.noteStatuses(result);
  }
}
