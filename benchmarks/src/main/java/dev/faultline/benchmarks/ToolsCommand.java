package dev.faultline.benchmarks;

import dev.faultline.benchmarks.speed.Setup;
import dev.faultline.benchmarks.studies.ToolStudy;
import dev.faultline.benchmarks.subjects.Subject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "tools",
    description = "Compares Faultline's coverage with JaCoCo's and OpenClover's.")
final class ToolsCommand implements Callable<Integer> {
  /** The subjects whose published sources OpenClover can rewrite and run. */
  private static final Map<String, String> SOURCES =
      Map.of("commons-cli", "commons-cli:commons-cli:1.5.0");

  @Spec private CommandSpec spec;
  @Mixin private WorkOptions work;
  @Mixin private SubjectOptions subjects;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Setup setup = work.setup(List.of());
    for (Subject subject : subjects.prepare(setup.workspace(), List.of("commons-cli"))) {
      spec.commandLine()
          .getOut()
          .println(ToolStudy.run(setup, subject, SOURCES.getOrDefault(subject.name(), "")));
    }
    return 0;
  }
}
