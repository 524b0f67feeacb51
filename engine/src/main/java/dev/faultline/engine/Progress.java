package dev.faultline.engine;

import dev.faultline.spectra.Api;

/**
 * How far a run has come.
 *
 * @param done how many tests of this stage are finished
 * @param total how many are expected, or 0; an estimate from an earlier result can be passed
 */
@Api
public record Progress(Stage stage, int done, int total) {
  /** What a run is doing. It goes through some of these, in this order. */
  public enum Stage {
    /** Running the tests without the agent, to learn which fail. */
    FINDING_FAILURES,
    TRACING,
    VERDICTS,
    VALUES,
    /** Reverting changes, to find the guilty one. */
    PROVING,
    VERIFYING
  }
}
