package dev.faultline.cli;

import dev.faultline.report.explain.Why;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "why",
    description = "Prints the chain of dependences from a failure to a line.",
    sortOptions = false)
final class WhyCommand implements Callable<Integer> {
  /** The values of {@code --format}. */
  enum WhyFormat {
    TEXT,
    JSON
  }

  @Mixin private ResultAndPlace asked;

  @Option(
      names = "--test",
      paramLabel = "ID",
      description = "The test to start from (default: the failure with the shortest chain).")
  private @Nullable String test;

  @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
  private WhyFormat format = WhyFormat.TEXT;

  @Mixin private ScoringOptions scoring;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    RankingOptions options = scoring.options();
    Set<Part> parts = options.needs();
    parts.addAll(Why.NEEDS);
    Result result = ResultStore.read(asked.out(), parts);
    Why why =
        new Why(
            result, options, new SourceLines(result, asked.out(), Path.of("")), streams.screen());
    switch (format) {
      case TEXT -> why.print(asked.place(), test);
      case JSON -> why.printJson(asked.place(), test);
    }
    streams.noteStatuses(result);
    return ExitCode.OK;
  }
}
