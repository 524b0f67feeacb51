package dev.faultline.engine.launch;

import dev.faultline.engine.analysis.Subject;
import dev.faultline.engine.analysis.TraceAnalysis;
import dev.faultline.engine.build.Layout;
import dev.faultline.spectra.Result;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The analysis of one trace directory, which starts once the project's layout is known. */
public final class PendingAnalysis implements AutoCloseable {
  private final Path traces;
  private final Tracing tracing;
  private volatile @Nullable TraceAnalysis running;
  private volatile boolean sawTests;
  private boolean knowsClasses;

  public PendingAnalysis(Path traces, Tracing tracing) {
    this.traces = traces;
    this.tracing = tracing;
  }

  public void start(Layout layout) {
    start(layout, false);
  }

  /** See {@link Subject#oneClassPath}. */
  void start(Layout layout, boolean oneClassPath) {
    knowsClasses = !layout.classes().isEmpty();
    running =
        TraceAnalysis.start(
            traces,
            new Subject(
                layout.classes(),
                layout.testClasses(),
                layout.sources(),
                tracing.project(),
                oneClassPath),
            tracing.analysis(),
            tests -> {
              sawTests = true;
              tracing.progress().accept(tests);
            });
  }

  boolean knowsClasses() {
    return knowsClasses;
  }

  boolean sawTests() {
    return sawTests;
  }

  boolean isStarted() {
    return running != null;
  }

  /** To be called when all test JVMs have ended. */
  public Result finish() {
    return Objects.requireNonNull(running).finish();
  }

  @Override
  public void close() {
    TraceAnalysis started = running;
    if (started != null) {
      started.close();
    }
  }
}
