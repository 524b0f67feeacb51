package dev.faultline.benchmarks;

import dev.faultline.benchmarks.micro.MicroRun;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "micro", description = "Times the probes and the backward pass with JMH.")
final class MicroCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--forks", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int forks = 3;

  @Mixin private WorkOptions work;

  @Override
  public Integer call() throws IOException, InterruptedException, RunnerException {
    MicroRun run = new MicroRun(work.workspace(), work.agent(), Main.positive("--forks", forks));
    spec.commandLine().getOut().println(run.run(work.javaHome()));
    return 0;
  }
}
