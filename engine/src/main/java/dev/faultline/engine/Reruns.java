package dev.faultline.engine;

import dev.faultline.engine.Progress.Stage;
import dev.faultline.engine.analysis.Watchlist;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Launcher;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.rerun.SecondRun;
import dev.faultline.engine.rerun.Session;
import dev.faultline.engine.rerun.Trials;
import dev.faultline.engine.rerun.Values;
import dev.faultline.engine.rerun.Verdicts;
import dev.faultline.engine.rerun.Verify;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** What the options ask for once the tests are traced: all of it runs tests again. */
record Reruns(Options options, Tracing tracing, Children run, Duration traced) {
  /** The time for values; and for verdicts, unless the traced run took longer. */
  private static final Duration LEAST_TIME = Duration.ofMinutes(2);

  /** For what is worth any wait. Each test still has its own limit. */
  private static final Duration NO_LIMIT = Duration.ofDays(365);

  /** Adds what running the failing tests again shows. */
  Result ofFailures(Result first, Launcher launcher) throws IOException {
    if (run.isCancelled()) {
      return first;
    }
    List<Fork> forks = launcher.forks();
    if (!options.rerun || first.rows().stream().noneMatch(Row::failed)) {
      return first;
    }
    Result result;
    try (Session session = new Session(forks, run, NO_LIMIT)) {
      result = SecondRun.add(first, session, tracing);
    }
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
    Watchlist watchlist = tracing.analysis().watchlist();
    if (watchlist != null) {
      options.report(Stage.VALUES, 0, 0);
      try (Session session = new Session(forks, run, LEAST_TIME)) {
        result = Values.add(result, session, tracing, watchlist);
      }
    }
    return result;
  }

  /** Adds how the outcomes compare with an untraced run's. */
  Result verify(Result result, Launcher launcher, TestFilter filter) throws IOException {
    if (!options.verify || run.isCancelled()) {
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
