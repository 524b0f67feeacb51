package dev.faultline.cli;

import dev.faultline.defects4j.learn.Training;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code faultline defects4j train}. */
@Command(
    name = "train",
    description = "Learn the hybrid's weights, and score each project by a model without it.")
final class Defects4jTrainCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "DIR",
      arity = "1..*",
      description = "The --out of 'run' or 'score'. Several make one model, and a table each.")
  private List<Path> experiments = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the weights and tables go. Default: the first DIR.")
  private @Nullable Path out;

  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    streams.out().print(Training.write(experiments, out == null ? experiments.get(0) : out));
    return 0;
  }
}
