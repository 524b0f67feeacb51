package dev.faultline.cli;

import dev.faultline.report.explain.Why;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "why",
    description = "Prints the chain of dependences from a failure to a line.",
    sortOptions = false)
final class WhyCommand implements Runnable {
  @Parameters(index = "0", paramLabel = "OUT", description = "The result's directory.")
  private Path out;

  @Parameters(
      index = "1",
      paramLabel = "FILE:LINE",
      description = "Such as shapes/Circle.java:10, or Circle.java:10 if that is unique.")
  private String line;

  @Option(
      names = "--test",
      paramLabel = "ID",
      description = "The test to start from (default: the failure with the shortest chain).")
  private @Nullable String test;

  @Mixin private ScoringOptions scoring;
  @Mixin private Streams streams;

  @Override
  public void run() {
    RankingOptions options = scoring.options();
    Set<Part> parts = options.needs();
    parts.addAll(Why.NEEDS);
    Result result = ResultStore.read(out, parts);
    new Why(result, options, new SourceLines(result, out, Path.of("")), streams.terminal())
        .print(line, test);
    streams.noteStatuses(result);
  }
}
