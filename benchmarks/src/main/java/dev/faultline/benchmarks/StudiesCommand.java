package dev.faultline.benchmarks;

import dev.faultline.benchmarks.speed.Setup;
import dev.faultline.benchmarks.studies.StudyCosts;
import dev.faultline.benchmarks.subjects.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "studies",
    description = "Times def-use coverage, prioritization, reduction and pseudo suites.")
final class StudiesCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int rounds = 3;

  @Option(
      names = "--mutations",
      paramLabel = "FILE",
      description = "PIT's report on the subject, for pseudo suites.")
  private @Nullable Path mutations;

  @Option(names = "--hit-only", description = "Do not slice, and so do not time def-use coverage.")
  private boolean hitOnly;

  @Mixin private WorkOptions work;
  @Mixin private SubjectOptions subjects;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Main.positive("--rounds", rounds);
    Setup setup = work.setup(List.of());
    for (Subject subject : subjects.prepare(setup.workspace(), List.of("commons-collections4"))) {
      spec.commandLine()
          .getOut()
          .println(StudyCosts.run(setup, subject, mutations, rounds, hitOnly));
    }
    return 0;
  }
}
