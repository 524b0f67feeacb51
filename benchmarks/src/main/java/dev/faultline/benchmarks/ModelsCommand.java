package dev.faultline.benchmarks;

import dev.faultline.benchmarks.models.ModelChecker;
import dev.faultline.benchmarks.models.ModelReport;
import dev.faultline.slicer.library.Models;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "models",
    description = "Calls the JDK's methods, and checks the slicer's models against what they do.")
final class ModelsCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Mixin private WorkOptions work;

  @Override
  public Integer call() throws IOException, InterruptedException {
    ModelChecker checker =
        new ModelChecker(work.javaHome(), work.sources(), work.workspace().fresh("models"));
    ModelReport report = checker.checkAll(new Models(List.of()), seed);
    spec.commandLine().getOut().println(report);
    return report.isClean() ? 0 : 1;
  }
}
