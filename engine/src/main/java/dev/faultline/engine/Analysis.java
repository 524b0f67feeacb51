package dev.faultline.engine;

import dev.faultline.engine.build.Layout;
import dev.faultline.spectra.Result;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The analysis of one trace directory, which starts once the project's layout is known. */
@SuppressWarnings("UnusedVariable")
final class Analysis implements AutoCloseable {
  private final Path traces;
  private final Project project;
  private final Options options;
  private final boolean deleteTraces;
  private @Nullable Layout layout;

  Analysis(Path traces, Project project, Options options, boolean deleteTraces) {
    this.traces = traces;
    this.project = project;
    this.options = options;
    this.deleteTraces = deleteTraces;
  }

  /** The call site of TraceAnalysis.start, with a Subject made of the layout and the directory. */
  void start(Layout known) {
    layout = known;
  }

  boolean isStarted() {
    return layout != null;
  }

  /** To be called when all test JVMs have ended. */
  @SuppressWarnings("DoNotCallSuggester")
  Result finish() {
    throw new IllegalStateException("this build has no trace analysis; the traces: " + traces);
  }

  @Override
  public void close() {}
}
