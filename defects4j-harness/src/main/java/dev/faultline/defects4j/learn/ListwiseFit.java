package dev.faultline.defects4j.learn;

import dev.faultline.defects4j.learn.BugFeatures.Line;
import dev.faultline.sbfl.model.FeatureTable;
import java.util.Arrays;
import java.util.List;

/**
 * Fits weights so that the faulty lines get a large share of their bug's scores: a conditional
 * logit, by Fisher scoring, with a Gaussian prior on each weight.
 */
final class ListwiseFit {
  /** A fault with a smaller share is out of reach, and stops pulling at the weights. */
  private static final double HOPELESS = 0.003;

  /** Lines with a smaller share hardly move the weights, and are most of the work. */
  private static final double NEGLIGIBLE = 1e-4;

  private static final double CONVERGED = 0.005;
  private static final int MAX_STEPS = 100;

  /** How fast the natural logarithm of the odds grows with a weighted value. */
  private static final double SLOPE = FeatureTable.SHARPNESS * Math.log(2);

  private final double[] weights;
  private final double[] gradient;

  /** The lower triangle. */
  private final double[][] information;

  private ListwiseFit(double[] weights, Priors priors) {
    this.weights = weights;
    gradient = new double[weights.length];
    information = new double[weights.length][weights.length];
    for (int i = 0; i < weights.length; i++) {
      gradient[i] = priors.precision(i) * (weights[i] - priors.mean(i));
      information[i][i] = priors.precision(i);
    }
  }

  static double[] of(List<BugFeatures> bugs, Priors priors, double[] start) {
    double[] weights = priors.pin(start);
    for (int steps = 0; steps < MAX_STEPS; steps++) {
      ListwiseFit fit = new ListwiseFit(weights, priors);
      bugs.stream().filter(BugFeatures::holdsFault).forEach(fit::add);
      double[] step = fit.solve();
      double longest = Arrays.stream(step).map(Math::abs).max().orElse(0);
      Arrays.setAll(weights, i -> weights[i] - step[i] / Math.max(1, longest));
      if (longest < CONVERGED) {
        break;
      }
    }
    return priors.pin(weights);
  }

  private void add(BugFeatures bug) {
    List<Line> lines = bug.lines();
    double[] shares = bug.shares(weights);
    double fault = 0;
    for (int line = 0; line < shares.length; line++) {
      fault += lines.get(line).faulty() ? shares[line] : 0;
    }
    if (fault == 0) {
      return;
    }
    double say = fault / (fault + HOPELESS);
    double[] mean = new double[weights.length];
    for (int line = 0; line < shares.length; line++) {
      float[] values = lines.get(line).values();
      double wanted = lines.get(line).faulty() ? shares[line] / fault : 0;
      for (int i = 0; i < mean.length; i++) {
        mean[i] += shares[line] * values[i];
        gradient[i] += say * SLOPE * (shares[line] - wanted) * values[i];
      }
    }
    for (int line = 0; line < shares.length; line++) {
      if (shares[line] > NEGLIGIBLE) {
        addSpread(lines.get(line).values(), mean, say * SLOPE * SLOPE * shares[line]);
      }
    }
  }

  private void addSpread(float[] values, double[] mean, double factor) {
    for (int i = 0; i < mean.length; i++) {
      double own = factor * (values[i] - mean[i]);
      for (int j = 0; j <= i; j++) {
        information[i][j] += own * (values[j] - mean[j]);
      }
    }
  }

  /**
   * Newton's step, by Gauss-Seidel sweeps, which converge since the matrix is positive definite.
   */
  private double[] solve() {
    double[] step = new double[gradient.length];
    double moved;
    do {
      moved = 0;
      for (int i = 0; i < step.length; i++) {
        double rest = gradient[i];
        for (int j = 0; j < step.length; j++) {
          rest -= information[Math.max(i, j)][Math.min(i, j)] * step[j];
        }
        step[i] += rest / information[i][i];
        moved = Math.max(moved, Math.abs(rest / information[i][i]));
      }
    } while (moved > 1e-8);
    return step;
  }
}
