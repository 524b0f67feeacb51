package dev.faultline.engine.launch;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.paths.TestRun;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Starts compiled tests with Faultline's own runner, each time in a new JVM. */
public final class ClassesLauncher implements Launcher {
  private final Fork fork;
  private final Workspace workspace;
  private final TestRun tests;

  public ClassesLauncher(Fork fork, Workspace workspace) throws IOException {
    this.fork = fork;
    this.workspace = workspace;
    this.tests = new TestRun(fork.testClasses(), fork.classPath(), workspace);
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

  private List<TestOutcome> runTraced(TestFilter filter, AgentSettings agent, Path traces)
      throws IOException {
    return tests.run(
        fork.jvm().withAgent(agent.flag(workspace, traces, /* forks= */ null)), filter);
  }

  @Override
  public List<TestOutcome> runUntraced(TestFilter filter) throws IOException {
    return tests.run(fork.jvm(), filter);
  }

  @Override
  public List<Fork> forks() {
    return List.of(fork);
  }
}
