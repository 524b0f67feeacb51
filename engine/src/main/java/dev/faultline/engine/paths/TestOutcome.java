package dev.faultline.engine.paths;

import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import java.time.Duration;
import java.util.Optional;

/**
 * How a test ended, as the runner or a build's report tells it.
 *
 * @param failure the exception as Java prints it, or why the JVM ended; empty if neither is known
 * @param died whether the JVM ended during this test
 * @param time how long it took, if that is known
 */
public record TestOutcome(
    String id, Outcome outcome, String failure, boolean died, Optional<Duration> time) {
  public TestOutcome(String id, Outcome outcome, String failure, boolean died) {
    this(id, outcome, failure, died, Optional.empty());
  }

  public TestOutcome(String id, Outcome outcome, String failure) {
    this(id, outcome, failure, false);
  }

  public static TestOutcome of(Row row) {
    return new TestOutcome(
        row.id(),
        row.outcome(),
        row.failure(),
        row.failureKind() == FailureKind.JVM_DEATH,
        Optional.of(Duration.ofNanos(row.nanos())));
  }

  public boolean failed() {
    return outcome == Outcome.FAILED;
  }
}
