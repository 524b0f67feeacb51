package dev.faultline.engine.launch;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.Workspace;
import dev.faultline.runner.TestIds;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Traces some of a build's tests in JVMs like those that it started, and without the build. */
final class ForkTracer {
  private ForkTracer() {}

  /** Empty if no fork ran one of the classes, or one of the JVMs does not start. */
  static Optional<Result> trace(
      List<Fork> forks, TestFilter filter, Tracing tracing, Workspace workspace)
      throws IOException {
    Map<Fork, List<String>> plan = new LinkedHashMap<>();
    for (String pattern : filter.includes()) {
      TestPatterns wanted = new TestPatterns(List.of(TestIds.classOf(pattern)));
      List<Fork> holders =
          forks.stream().filter(fork -> fork.classes().stream().anyMatch(wanted::matches)).toList();
      if (holders.isEmpty()) {
        return Optional.empty();
      }
      holders.forEach(fork -> plan.computeIfAbsent(fork, key -> new ArrayList<>()).add(pattern));
    }
    try (TraceDirectory traces = tracing.newDirectory();
        PendingAnalysis analysis = new PendingAnalysis(traces.path(), tracing)) {
      analysis.start(forks.get(0).layout());
      List<TestOutcome> outcomes = new ArrayList<>();
      for (Map.Entry<Fork, List<String>> part : plan.entrySet()) {
        outcomes.addAll(
            new ClassesLauncher(part.getKey(), workspace)
                .runTraced(
                    new TestFilter(part.getValue(), filter.excludes(), filter.ordered()),
                    tracing.agent(),
                    traces.path()));
      }
      return Optional.of(Deaths.record(analysis.finish(), outcomes));
    } catch (InputException needsItsBuild) {
      return Optional.empty();
    }
  }
}
