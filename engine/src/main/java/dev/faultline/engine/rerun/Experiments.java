package dev.faultline.engine.rerun;

import java.io.IOException;
import java.util.List;

/** Runs one failing test again, each time in a new JVM. May throw {@link Inconclusive}. */
interface Experiments {
  /** Whether it fails without the agent, after these tests. */
  boolean failsUntraced(List<String> after) throws IOException;

  /** Whether it fails under the agent, after these tests. */
  boolean failsTraced(List<String> after) throws IOException;
}
