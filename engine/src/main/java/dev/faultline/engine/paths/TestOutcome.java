package dev.faultline.engine.paths;

import dev.faultline.spectra.Outcome;

/**
 * How a test ended, as the runner saw it.
 *
 * @param death why the JVM ended during this test; empty if it did not
 * @param exception the class of what it failed with, if that is known
 */
public record TestOutcome(String id, Outcome outcome, String death, String exception) {
  public TestOutcome(String id, Outcome outcome, String death) {
    this(id, outcome, death, "");
  }
}
