package dev.faultline.cli;

import dev.faultline.defects4j.score.Evaluation;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code faultline defects4j score}. */
@Command(
    name = "score",
    description = "Score stored results again, or merge shards. Runs no tests.")
final class Defects4jScoreCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", arity = "1..*", description = "The --out of earlier runs.")
  private List<Path> experiments;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the tables and plots go. Default: DIR, if there is only one.")
  private @Nullable Path out;

  @Mixin private ScoringFlags flags;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    if (out == null && experiments.size() > 1) {
      throw new InputException("merging several directories needs --out");
    }
    Path target = out == null ? experiments.get(0) : out;
    streams.out().print(Evaluation.write(experiments, flags.scoring(), target));
    return 0;
  }
}
