package dev.faultline.sbfl.model;

/**
 * Turns the share that some suspects have of all odds into the chance that one of them is faulty.
 * The two differ, because a fault may have several lines, or none among the suspects.
 *
 * @param offset with {@code slope}, the line from the share's logit to the chance's
 */
public record Calibration(double offset, double slope) {
  /** Even a line that stands alone may be innocent. */
  private static final double LARGEST_SHARE = 0.98;

  public double chance(double share) {
    return 1 / (1 + Math.exp(-offset - slope * logit(share)));
  }

  public static double logit(double share) {
    double bounded = Math.min(share, LARGEST_SHARE);
    return Math.log(bounded / (1 - bounded));
  }
}
