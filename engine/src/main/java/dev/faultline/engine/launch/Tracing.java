package dev.faultline.engine.launch;

import dev.faultline.engine.analysis.AnalysisOptions;
import dev.faultline.engine.analysis.Watchlist;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * How tests are traced and analyzed.
 *
 * @param out the directory in which the traces get one of their own
 * @param project what the paths of sources are relative to
 * @param progress hears how many tests have been analyzed
 */
public record Tracing(
    Path out, Path project, AgentSettings agent, AnalysisOptions analysis, IntConsumer progress) {
  /** For a further run of a few tests, of which only the rows are wanted. */
  public Tracing again(AgentSettings settings, @Nullable Watchlist watchlist) {
    AnalysisOptions brief =
        new AnalysisOptions(
            analysis.jobs(),
            /* deleteTraces= */ true,
            /* focusFailures= */ false,
            /* defUse= */ false,
            analysis.models(),
            watchlist);
    return new Tracing(out, project, settings, brief, analyzed -> {});
  }

  public Tracing withProgress(IntConsumer listener) {
    return new Tracing(out, project, agent, analysis, listener);
  }

  TraceDirectory newDirectory() throws IOException {
    return TraceDirectory.in(out, !analysis.deleteTraces());
  }
}
