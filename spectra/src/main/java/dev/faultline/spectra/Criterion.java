package dev.faultline.spectra;

/**
 * One check that a test made. Executions of the same check with the same verdict are one criterion.
 *
 * @param location the line of test code
 * @param held false for the check that made the test fail
 */
@Api
public record Criterion(Kind kind, Location location, boolean held, Slice slice) {
  public Criterion withSlice(Slice slice) {
    return new Criterion(kind, location, held, slice);
  }

  /** What was checked. */
  public enum Kind {
    ASSERTION,
    /** A branch that guards {@code fail()} or a {@code throw}. */
    GUARD,
    /** An exception that ended the test, or that test code caught. */
    EXCEPTION,
    MISSING_EXCEPTION,
    TIMEOUT
  }
}
