package dev.faultline.cli;

import dev.faultline.engine.Faultline;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description = "Joins the results of several runs of the same classes, such as CI shards.",
    sortOptions = false)
final class MergeCommand implements Callable<Integer> {
  @Parameters(paramLabel = "OUT", arity = "1..*", description = "The results' directories.")
  private List<Path> results;

  @Mixin private ResultOptions destination;
  @Mixin private Streams streams;

  @Override
  public Integer call() {
    destination.show(Faultline.merge(results, destination.out), Path.of(""), streams);
    return ExitCode.OK;
  }
}
