package dev.faultline.engine.launch;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A way to start a project's tests. */
public interface Launcher {
  /** Runs the tests under the agent, and slices them as they finish. */
  Result trace(TestFilter filter, Tracing tracing) throws IOException;

  /** Runs the tests without the agent. A build's reports may name a test only roughly. */
  List<TestOutcome> runUntraced(TestFilter filter) throws IOException;

  /** Runs the tests at about their own speed, to learn exactly which of them fail. */
  default Survey survey(TestFilter filter, Tracing tracing) throws IOException {
    return new Survey(runUntraced(filter), List.of());
  }

  /**
   * Traces some classes in JVMs like those of an earlier build. Empty if there is no build to
   * spare, or not all of their JVMs are known.
   */
  default Optional<Result> traceWithoutBuild(TestFilter filter, Tracing tracing)
      throws IOException {
    return Optional.empty();
  }

  /** Whether a filter reaches the tests, which it cannot in any command. */
  default boolean selectsTests() {
    return true;
  }

  /**
   * Another launcher of the same build, for a few chosen tests, with a log and forks of its own.
   * Empty if there is no build, or it cannot choose tests.
   */
  default Optional<Launcher> buildIn(Workspace other) {
    return Optional.empty();
  }

  /** The JVMs in which the tests that were last traced ran. */
  List<Fork> forks() throws IOException;
}
