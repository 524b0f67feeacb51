package dev.faultline.engine.paths;

import dev.faultline.runner.Framework;

/**
 * A class that a framework can run.
 *
 * @param name the binary name
 * @param onlyByName whether it runs only when a pattern names it: a class nested in a test class is
 *     usually that test's sample data
 */
record TestClass(String name, Framework framework, Kind kind, boolean onlyByName) {
  /** Whose tests it runs. */
  enum Kind {
    /** Its own. */
    PLAIN,
    /** Its own, but JUnit 3 has no constructor for it, so only a suite can make them. */
    PART,
    /** Whatever its {@code suite()} method or its runner makes up. */
    CUSTOM,
    /** Those of other test classes. */
    SUITE
  }
}
