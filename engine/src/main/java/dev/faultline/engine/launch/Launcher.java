package dev.faultline.engine.launch;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.util.List;

/** A way to start a project's tests. */
public interface Launcher {
  /** Runs the tests under the agent, and slices them as they finish. */
  Result trace(TestFilter filter, Tracing tracing) throws IOException;

  /** Runs the tests without the agent. A build's reports may name a test only roughly. */
  List<TestOutcome> runUntraced(TestFilter filter) throws IOException;

  /** Whether a filter reaches the tests, which it cannot in any command. */
  default boolean selectsTests() {
    return true;
  }

  /** Whether {@link #runUntraced} runs the chosen tests through a build. */
  default boolean canAskBuild() {
    return selectsTests();
  }

  /** The JVMs in which the tests that were last traced ran. */
  List<Fork> forks() throws IOException;
}
