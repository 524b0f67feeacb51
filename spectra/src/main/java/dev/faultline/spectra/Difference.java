package dev.faultline.spectra;

/**
 * A place where the failing run of a test differs from a passing one.
 *
 * @param location a line of today's code
 * @param variable what holds the value; empty for a branch
 * @param value what the failing run has, or for a branch what it did
 * @param was the same of the passing run
 */
@Api
public record Difference(Kind kind, Location location, String variable, String value, String was) {
  /** What differs. */
  public enum Kind {
    VALUE,
    /** One run went a way that the other did not. */
    BRANCH
  }
}
