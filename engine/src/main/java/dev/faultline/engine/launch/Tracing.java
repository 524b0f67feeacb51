package dev.faultline.engine.launch;

import dev.faultline.engine.analysis.AnalysisOptions;
import dev.faultline.engine.analysis.RecordedTests;
import dev.faultline.engine.masks.Masks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * How tests are traced and analyzed.
 *
 * @param out the directory in which the traces get one of their own
 * @param project what the paths of sources are relative to
 * @param progress hears how many tests have been analyzed
 */
public record Tracing(
    Path out, Path project, AgentSettings agent, AnalysisOptions analysis, IntConsumer progress) {
  /** See {@link AnalysisOptions#again}. */
  public Tracing again(AgentSettings settings, RecordedTests recorded) {

    return new Tracing(out, project, settings, analysis.again(recorded), analyzed -> {});
  }

  /** With the traces in another directory. */
  public Tracing into(Path directory) {
    return new Tracing(directory, project, agent, analysis, progress);
  }

  public Masks masks() {
    return analysis.recorded().masks();
  }

  /** Only counts lines. */
  public Tracing hitOnly() {
    return new Tracing(out, project, agent.counting(agent.exclude()), analysis, progress);
  }

  /** Leaves every class as it is, and only follows the tests. */
  Tracing withoutProbes() {
    return new Tracing(out, project, agent.counting(List.of("*")), analysis, analyzed -> {});
  }

  /** With {@code on}, slices only the passing tests that are nearest to a failure. */
  public Tracing focused(boolean on, AgentSettings settings) {
    return new Tracing(out, project, settings, analysis.focused(on), progress);
  }

  public Tracing withProgress(IntConsumer listener) {
    return new Tracing(out, project, agent, analysis, listener);
  }

  TraceDirectory newDirectory() throws IOException {
    return TraceDirectory.in(out, !analysis.deleteTraces());
  }
}
