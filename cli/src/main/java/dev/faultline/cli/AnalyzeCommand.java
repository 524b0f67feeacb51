package dev.faultline.cli;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyze",
    description = "Slices and ranks the traces that the agent wrote on its own.",
    sortOptions = false)
final class AnalyzeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "TRACE_DIR",
      description = "As in -javaagent:faultline-agent.jar=out=TRACE_DIR.")
  private Path traces;

  @Mixin private ResultOptions destination;
  @Mixin private SubjectOptions subject;
  @Mixin private AnalysisOptions analysis;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException {
    Project project = subject.project(Path.of(""), List.of());
    Options options = analysis.storingIn(destination.out);
    Result result;
    try (ProgressLine progress = new ProgressLine(streams.err(), "Analyzing the traces")) {
      result = Faultline.analyze(traces, project, options.stages(progress));
    }
    destination.show(result, project.directory(), streams);
    return destination.exitCode(result);
  }
}
