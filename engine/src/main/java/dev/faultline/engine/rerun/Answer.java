package dev.faultline.engine.rerun;

import dev.faultline.spectra.FailureKind;

/**
 * How one test ended in a trial.
 *
 * @param detail the failure as Java prints it, or why the test did not run; empty if it passed
 * @param warm whether its JVM had run an earlier trial
 */
public record Answer(Kind kind, String detail, boolean warm) {
  /** The end, compared with the one in the result. */
  public enum Kind {
    PASSED,
    /** See {@link SameFailure}. */
    FAILED_ALIKE,
    /** Also for a test that had not failed before. */
    FAILED_OTHERWISE,
    /** It could not start, was not found or was skipped, or the time was up. */
    NOT_RUN
  }

  static Answer notRun(String reason) {
    return new Answer(Kind.NOT_RUN, reason, false);
  }

  /** Whether it was stopped, unlike in the result. */
  public boolean ranOutOfTime() {
    return kind == Kind.FAILED_OTHERWISE && FailureKind.of(detail).isAboutTime();
  }

  public boolean passed() {
    return kind == Kind.PASSED;
  }

  public boolean failedAlike() {
    return kind == Kind.FAILED_ALIKE;
  }
}
