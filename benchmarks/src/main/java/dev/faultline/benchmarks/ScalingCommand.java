package dev.faultline.benchmarks;

import dev.faultline.benchmarks.speed.Scaling;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "scaling",
    description = "Times Faultline with ten times the tests, and ten times the events per test.")
final class ScalingCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--tests", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int tests = 500;

  @Option(
      names = "--postings",
      paramLabel = "N",
      description = "Loop iterations per test (default: ${DEFAULT-VALUE}).")
  private int postings = 2000;

  @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int rounds = 3;

  @Mixin private WorkOptions work;

  @Override
  public Integer call() throws IOException, InterruptedException {
    String table =
        Scaling.run(
            work.setup(List.of()),
            Main.positive("--tests", tests),
            Main.positive("--postings", postings),
            Main.positive("--rounds", rounds),
            spec.commandLine().getErr()::println);
    spec.commandLine().getOut().println(table);
    return 0;
  }
}
