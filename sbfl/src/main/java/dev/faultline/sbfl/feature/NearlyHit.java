package dev.faultline.sbfl.feature;

import dev.faultline.sbfl.formula.StackedMatrix;
import dev.faultline.spectra.ElementSet;

/**
 * Whether the line is a near miss. That means less if the test has many, and much less if passing
 * checks depend on the line, which then does some good.
 */
final class NearlyHit implements Feature {
  @Override
  public String name() {
    return "near-miss";
  }

  @Override
  public double[] measure(FailureSet failures) {
    StackedMatrix.Sums passing = failures.matrix().passing();
    return failures.mean(
        (failure, line) -> {
          ElementSet misses = failure.nearMisses();
          return misses.contains(line)
              ? Math.pow(misses.size(), -0.25) / Math.sqrt(1.0 + passing.inSlice(line))
              : 0;
        });
  }

  @Override
  public String high() {
    return "what it did went unused, beside something that a failed check read";
  }
}
