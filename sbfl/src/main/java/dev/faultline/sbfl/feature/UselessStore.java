package dev.faultline.sbfl.feature;

import dev.faultline.sbfl.formula.StackedMatrix;
import dev.faultline.spectra.NearMiss;
import java.util.Arrays;

/**
 * Whether the line is a dead store, or a store to another field than the one that was read, and
 * matters to no passing test either. Correct code has few of these.
 */
final class UselessStore implements Feature {
  @Override
  public String name() {
    return "near-miss.store";
  }

  @Override
  public double[] measure(FailureSet failures) {
    StackedMatrix.Sums passing = failures.matrix().passing();
    double[] values = new double[failures.suspects().length];
    for (Failure failure : failures.all()) {
      int[] stores =
          Arrays.stream(failure.nearMisses(UselessStore::isToVariable).toArray())
              .filter(line -> passing.relevant(line) == 0)
              .toArray();
      for (int line : stores) {
        values[failures.positionOf(line)] +=
            Math.pow(stores.length, -0.25) / failures.matrix().reached(line);
      }
    }
    return values;
  }

  private static boolean isToVariable(NearMiss miss) {
    return miss.kind() == NearMiss.Kind.DEAD_STORE
        || (miss.kind() == NearMiss.Kind.WRONG_TARGET && !miss.detail().isEmpty());
  }

  @Override
  public String high() {
    return "what it stores matters to no test, as if it were meant for another variable";
  }
}
