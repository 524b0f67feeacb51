package dev.faultline.engine.launch;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.paths.TestRun;
import dev.faultline.engine.paths.WarmRunner;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Starts compiled tests with Faultline's own runner, each time in a new JVM. */
public final class ClassesLauncher implements Launcher {
  private final Fork fork;
  private final Workspace workspace;
  private final TestRun tests;

  public ClassesLauncher(Fork fork, Workspace workspace) {
    this.fork = fork;
    this.workspace = workspace;
    this.tests = new TestRun(fork.testClasses(), fork.classPath(), fork.classes(), workspace);
  }

  @Override
  public Result trace(TestFilter filter, Tracing tracing) throws IOException {
    try (TraceDirectory traces = tracing.newDirectory();
        PendingAnalysis analysis = new PendingAnalysis(traces.path(), tracing)) {
      analysis.start(fork.layout(), true);
      List<TestOutcome> outcomes = runTraced(filter, tracing.agent(), traces.path());
      return Deaths.record(analysis.finish(), outcomes);
    }
  }

  /** Runs the tests under the agent for their outcomes alone. */
  public List<TestOutcome> runTraced(TestFilter filter, Tracing tracing) throws IOException {
    try (TraceDirectory traces = TraceDirectory.in(tracing.out(), /* keep= */ false)) {
      return runTraced(filter, tracing.agent(), traces.path());
    }
  }

  List<TestOutcome> runTraced(TestFilter filter, AgentSettings agent, Path traces)
      throws IOException {
    return tests.run(agent.addTo(fork.jvm(), workspace, traces, /* forks= */ null), filter);
  }

  @Override
  public List<TestOutcome> runUntraced(TestFilter filter) throws IOException {
    return tests.run(fork.jvm(), filter);
  }

  /** Runs the tests without the agent, in a JVM that is kept. See {@link WarmRunner#run}. */
  public WarmRunner.Round runIn(WarmRunner runner, TestFilter filter) throws IOException {
    Layout layout = fork.layout();
    List<Path> project =
        Stream.concat(fork.testClasses().stream(), fork.classPath().stream())
            .filter(
                entry ->
                    Files.isDirectory(entry)
                        || fork.testClasses().contains(entry)
                        || layout.classes().contains(entry))
            .distinct()
            .toList();
    return runner.run(tests, fork.jvm(), filter, project);
  }

  /** See {@link WarmRunner#runApart}. */
  public WarmRunner.Round runApartIn(WarmRunner runner, TestFilter filter) throws IOException {
    return runner.runApart(tests, fork.jvm(), filter);
  }

  @Override
  public List<Fork> forks() {
    return List.of(fork);
  }
}
