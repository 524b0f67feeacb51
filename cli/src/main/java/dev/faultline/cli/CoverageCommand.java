package dev.faultline.cli;

import dev.faultline.report.studies.CoveragePage;
import dev.faultline.report.studies.CoverageScope;
import dev.faultline.spectra.coverage.Coverage;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "coverage",
    description = "Shows line, branch, method, checked and def-use coverage.",
    sortOptions = false)
final class CoverageCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    MARKDOWN,
    CSV,
    JSON
  }

  @Mixin private ResultDirectory stored;

  @Option(
      names = {"--by", "--level"},
      paramLabel = "PART",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private CoverageScope scope = CoverageScope.PROJECT;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, markdown, csv or json (default: text).")
  private Format format = Format.TEXT;

  @Option(
      names = "--asserted",
      description = "In CSV, add a row for checked coverage from assertion calls alone.")
  private boolean asserted;

  @Mixin private TopOption top;
  @Mixin private GateOption gate;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    Set<Part> parts = EnumSet.complementOf(EnumSet.of(Part.COUNTS, Part.CHAINS));
    Coverage coverage = Coverage.of(ResultStore.read(stored.out, parts).requireWhole("coverage"));
    gate.validate(coverage.total());
    if (format == Format.CSV) {
      scope.csv(coverage, asserted, streams.out());
      Stream.of(CoveragePage.caveats(coverage))
          .filter(caveats -> !caveats.isEmpty())
          .forEach(caveats -> streams.err().println("note: " + caveats));
    } else {
      PageFormat.valueOf(format.name())
          .print(coverage, CoveragePage.of(coverage, List.of(scope)), top.forPeople(), streams);
    }
    return gate.exitStatus("project", coverage.total(), streams);
  }
}
