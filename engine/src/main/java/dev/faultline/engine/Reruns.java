package dev.faultline.engine;

import dev.faultline.engine.Progress.Stage;
import dev.faultline.engine.analysis.RecordedTests;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Launcher;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.Workspace;
import dev.faultline.engine.recording.Recorder;
import dev.faultline.engine.rerun.ChosenFailures;
import dev.faultline.engine.rerun.Trials;
import dev.faultline.engine.rerun.Verdicts;
import dev.faultline.engine.rerun.Verify;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** What the options ask for once the tests are traced: all of it runs tests again. */
record Reruns(Options options, Tracing tracing, Workspace run, Duration traced) {
  /** The time for verdicts, and again for values, unless the traced run took longer. */
  private static final Duration LEAST_TIME = Duration.ofMinutes(2);

  /** For what is worth any wait. Each test still has its own limit. */
  private static final Duration NO_LIMIT = Duration.ofDays(365);

  /** Adds what running the failing tests again shows. */
  Result ofFailures(Result first, Launcher launcher) throws IOException {
    if (run.children().isCancelled()) {
      return first;
    }
    List<Fork> forks = launcher.forks();
    if (!options.rerun || first.rows().stream().noneMatch(Row::failed)) {
      return first;
    }
    Result result = first;
    if (options.verdicts) {
      try (Trials trials = new Trials(result, forks, tracing, run, limit())) {
        result =
            Verdicts.add(
                result,
                trials,
                launcher,
                (done, total) -> options.report(Stage.VERDICTS, done, total));
      }
    }
    if (options.recordsValues()) {
      options.report(Stage.VALUES, 0, 0);
      try (Trials trials = new Trials(result, forks, tracing, run, limit())) {
        result =
            new Recorder(result, trials, tracing)
                .withValues(ChosenFailures.of(result, row -> true, RecordedTests.LIMIT));
      }
    }
    if (result.rows().stream().anyMatch(Recorder::lostEvents)) {
      try (Trials trials = new Trials(result, forks, tracing, run, NO_LIMIT)) {
        result = new Recorder(result, trials, tracing).withWholeRows();
      }
    }
    return result;
  }

  /** Adds how the outcomes compare with an untraced run's. */
  Result verify(Result result, Launcher launcher, TestFilter filter) throws IOException {
    if (!options.verify || run.children().isCancelled()) {
      return result;
    }
    options.report(Stage.VERIFYING, 0, 0);

    try (Trials trials = new Trials(result, launcher.forks(), tracing, run, NO_LIMIT)) {
      return Verify.add(result, trials, filter);
    }
  }

  private Duration limit() {
    return Collections.max(List.of(LEAST_TIME, traced));
  }
}
