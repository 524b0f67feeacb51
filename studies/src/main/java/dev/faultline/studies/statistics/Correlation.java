package dev.faultline.studies.statistics;

import java.util.Arrays;
import org.apache.commons.numbers.core.Norm;
import org.apache.commons.numbers.core.Sum;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/**
 * A coefficient, which is null where it is undefined, as it is for constant input.
 *
 * @param p two-sided, against no correlation; null when there are too few points
 */
public record Correlation(@Nullable Double value, @Nullable Double p) {
  public static final Correlation UNDEFINED = new Correlation(null, null);

  /** Below this, what a control variable leaves unexplained is rounding error. */
  private static final double NOTHING_LEFT = 1e-12;

  public static Correlation pearson(double[] x, double[] y) {
    return varies(x) && varies(y) ? withTTest(r(x, y), x.length - 2) : UNDEFINED;
  }

  /** Pearson's r of x and y, once a straight line in the control has been taken out of both. */
  public static Correlation partial(double[] x, double[] y, double[] control) {
    if (!varies(x) || !varies(y) || !varies(control) || x.length < 4) {
      return UNDEFINED;
    }
    double xc = r(x, control);
    double yc = r(y, control);
    double leftOfX = 1 - xc * xc;
    double leftOfY = 1 - yc * yc;
    return Math.min(leftOfX, leftOfY) < NOTHING_LEFT
        ? UNDEFINED
        : withTTest((r(x, y) - xc * yc) / Math.sqrt(leftOfX * leftOfY), x.length - 3);
  }

  /** Kendall's tau-b. Its p-value is the normal approximation, corrected for ties. */
  public static Correlation kendall(double[] x, double[] y) {
    if (!varies(x) || !varies(y)) {
      return UNDEFINED;
    }
    double n = x.length;
    Ties inX = Ties.in(x);
    Ties inY = Ties.in(y);
    double pairs = n * (n - 1);
    double score = Concordance.of(x, y);
    double tau = 2 * score / Math.sqrt((pairs - inX.pairs()) * (pairs - inY.pairs()));
    if (n < 3) {
      return new Correlation(tau, null);
    }
    double variance =
        (pairs * (2 * n + 5) - inX.weighted() - inY.weighted()) / 18
            + inX.pairs() * inY.pairs() / (2 * pairs)
            + inX.triples() * inY.triples() / (9 * pairs * (n - 2));
    return new Correlation(tau, Erfc.value(Math.abs(score) / Math.sqrt(2 * variance)));
  }

  /** Adjusted R² of the straight line through so many points, if this is their Pearson's r. */
  public @Nullable Double adjustedRSquared(int points) {
    return value == null || points < 3
        ? null
        : 1 - (1 - value * value) * (points - 1) / (points - 2);
  }

  private static double r(double[] x, double[] y) {
    double[] dx = centred(x);
    double[] dy = centred(y);
    return Sum.ofProducts(dx, dy).getAsDouble() / (Norm.L2.of(dx) * Norm.L2.of(dy));
  }

  private static double[] centred(double[] values) {
    double mean = Sum.of(values).getAsDouble() / values.length;
    return Arrays.stream(values).map(value -> value - mean).toArray();
  }

  private static boolean varies(double[] values) {
    return Arrays.stream(values).anyMatch(value -> value != values[0]);
  }

  private static Correlation withTTest(double unclamped, int freedom) {
    double r = Math.max(-1, Math.min(1, unclamped));
    if (freedom < 1) {
      return new Correlation(r, null);
    }
    double t = Math.abs(r) * Math.sqrt(freedom / (1 - r * r));
    return new Correlation(r, 2 * TDistribution.of(freedom).cumulativeProbability(-t));
  }

  /** Sums over the groups of t equal values: t(t-1), t(t-1)(t-2) and t(t-1)(2t+5). */
  private record Ties(double pairs, double triples, double weighted) {
    static Ties in(double[] values) {
      double[] sorted = values.clone();
      Arrays.sort(sorted);
      Ties sums = new Ties(0, 0, 0);
      int start = 0;
      for (int end = 1; end <= sorted.length; end++) {
        if (end == sorted.length || sorted[end] != sorted[start]) {
          double t = end - start;
          sums =
              new Ties(
                  sums.pairs + t * (t - 1),
                  sums.triples + t * (t - 1) * (t - 2),
                  sums.weighted + t * (t - 1) * (2 * t + 5));
          start = end;
        }
      }
      return sums;
    }
  }
}
