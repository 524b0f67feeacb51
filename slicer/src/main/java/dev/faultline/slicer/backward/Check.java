package dev.faultline.slicer.backward;

/**
 * A criterion that a pass found.
 *
 * @param line the id of its line in the outermost test method
 */
public record Check(Kind kind, int line, boolean held) {
  /** What was checked. */
  public enum Kind {
    ASSERTION,
    GUARD,
    EXCEPTION,
    MISSING_EXCEPTION,
    TIMEOUT
  }
}
