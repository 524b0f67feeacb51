package dev.faultline.engine.paths;

import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;

/**
 * How a test ended, as the runner or a build's report tells it.
 *
 * @param failure the exception as Java prints it, or why the JVM ended; empty if neither is known
 * @param died whether the JVM ended during this test
 */
public record TestOutcome(String id, Outcome outcome, String failure, boolean died) {
  public TestOutcome(String id, Outcome outcome, String failure) {
    this(id, outcome, failure, false);
  }

  public static TestOutcome of(Row row) {
    return new TestOutcome(
        row.id(), row.outcome(), row.failure(), row.failureKind() == FailureKind.JVM_DEATH);
  }

  public boolean failed() {
    return outcome == Outcome.FAILED;
  }
}
