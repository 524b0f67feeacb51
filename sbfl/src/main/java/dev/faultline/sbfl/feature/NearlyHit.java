package dev.faultline.sbfl.feature;

import dev.faultline.sbfl.formula.StackedMatrix;

/**
 * Whether the line is a near miss. That means less if the test has many, or if passing checks
 * depend on the line and so show that it does some good.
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
        (failure, line) ->
            failure.nearMisses().contains(line)
                ? Math.pow(failure.nearMisses().size() * (1.0 + passing.inSlice(line)), -0.25)
                : 0);
  }

  @Override
  public String high() {
    return "what it did went unused, beside something that a failed check read";
  }
}
