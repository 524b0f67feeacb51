package dev.faultline.slicer.criteria;

/**
 * A check that the test made. Instances of one statement with one verdict are one criterion.
 *
 * @param line the id of its line in the outermost test method
 */
public record SlicingCriterion(Kind kind, int line, boolean held) {
  /** What was checked. */
  public enum Kind {
    ASSERTION,
    GUARD,
    EXCEPTION,
    MISSING_EXCEPTION,
    TIMEOUT
  }
}
