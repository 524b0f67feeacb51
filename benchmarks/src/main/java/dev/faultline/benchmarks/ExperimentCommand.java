package dev.faultline.benchmarks;

import dev.faultline.benchmarks.oracle.SeededExperiment;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "experiment",
    description = "Seeds faults, and stores a run of each for 'faultline defects4j score'.")
final class ExperimentCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--faults",
      paramLabel = "N",
      description = "Detected faults per subject, with earlier runs' (default: ${DEFAULT-VALUE}).")
  private int faults = 30;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Option(
      names = "--sources",
      paramLabel = "DIRS",
      split = ",",
      description = "The subject's source roots. Some features read the text of a line.")
  private List<Path> sources = new ArrayList<>();

  @Option(names = "--out", paramLabel = "DIR", description = "Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("seeded");

  @Mixin private WorkOptions work;
  @Mixin private SubjectOptions subjects;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Main.positive("--faults", faults);
    Workspace workspace = work.workspace();
    for (Subject subject : subjects.prepare(workspace, List.of("commons-cli"))) {
      new SeededExperiment(subject, workspace, work.javaHome(), sources, out)
          .run(seed, faults, spec.commandLine().getErr()::println);
    }
    return 0;
  }
}
