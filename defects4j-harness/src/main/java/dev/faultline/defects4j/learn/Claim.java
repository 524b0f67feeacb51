package dev.faultline.defects4j.learn;

import dev.faultline.sbfl.model.Calibration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * That the fault is among the first suspects of one bug.
 *
 * @param lines how many suspects
 * @param share their part of all the odds
 */
record Claim(int lines, double share, boolean holds) {
  private static final int STEPS = 25;

  /** Draws a fit to few bugs toward taking the shares as they are. */
  private static final double PRECISION = 2;

  /** Those about the first 1, 3, 5 and 10 lines. */
  static List<Claim> of(BugFeatures bug, double[] weights, FaultRank rank) {
    double[] shares = bug.shares(weights);
    Arrays.sort(shares);
    return IntStream.of(1, 3, 5, 10)
        .filter(lines -> lines <= shares.length)
        .mapToObj(
            lines ->
                new Claim(
                    lines,
                    Arrays.stream(shares).skip(shares.length - lines).sum(),
                    rank.line() <= lines))
        .toList();
  }

  /** A logistic regression, by Newton's method. */
  static Calibration calibrate(List<Claim> claims) {
    Calibration fit = new Calibration(0, 1);
    for (int step = 0; step < STEPS; step++) {
      double byOffset = PRECISION * fit.offset();
      double bySlope = PRECISION * (fit.slope() - 1);
      double[] moments = {PRECISION, 0, PRECISION};
      for (Claim claim : claims) {
        double logit = Calibration.logit(claim.share);
        double chance = fit.chance(claim.share);
        double error = chance - (claim.holds ? 1 : 0);
        byOffset += error;
        bySlope += error * logit;
        Arrays.setAll(moments, i -> moments[i] + chance * (1 - chance) * Math.pow(logit, i));
      }
      double determinant = moments[0] * moments[2] - moments[1] * moments[1];
      double offset = (moments[2] * byOffset - moments[1] * bySlope) / determinant;
      double slope = (moments[0] * bySlope - moments[1] * byOffset) / determinant;
      // A full step can overshoot where the chances are near 0 or 1.
      double damping = Math.max(1, 2 * Math.hypot(offset, slope));
      fit = new Calibration(fit.offset() - offset / damping, fit.slope() - slope / damping);
    }
    return fit;
  }
}
