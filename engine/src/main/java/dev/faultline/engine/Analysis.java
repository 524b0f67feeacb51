package dev.faultline.engine;

import dev.faultline.engine.analysis.AnalysisOptions;
import dev.faultline.engine.analysis.Subject;
import dev.faultline.engine.analysis.TraceAnalysis;
import dev.faultline.engine.build.Layout;
import dev.faultline.spectra.Result;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The analysis of one trace directory, which starts once the project's layout is known. */
final class Analysis implements AutoCloseable {
  private final Path traces;
  private final Project project;
  private final Options options;
  private final boolean deleteTraces;
  private volatile @Nullable TraceAnalysis running;
  private volatile boolean sawTests;
  private boolean knowsClasses;

  Analysis(Path traces, Project project, Options options, boolean deleteTraces) {
    this.traces = traces;
    this.project = project;
    this.options = options;
    this.deleteTraces = deleteTraces;
  }

  void start(Layout layout) {
    knowsClasses = !layout.classes().isEmpty();
    running =
        TraceAnalysis.start(
            traces,
            new Subject(
                layout.classes(), layout.testClasses(), layout.sources(), project.directory()),
            new AnalysisOptions(
                options.jobs,
                deleteTraces,
                options.focusFailures,
                options.defUse,
                options.assertions),
            tests -> {
              sawTests = true;
              options.progress.accept(tests);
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
  Result finish() {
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
