package dev.faultline.sbfl.feature;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * How much rarer the line is in the slices of passing tests than the commonest suspect of its file.
 * A fault survives where the tests of a file check little.
 */
final class SpecialCase implements Feature {
  @Override
  public String name() {
    return "special-case";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    IntToDoubleFunction checked = line -> Feature.damped(failures.matrix().passing().inSlice(line));
    Map<String, Double> commonest = new HashMap<>();
    for (int line : failures.suspects()) {
      commonest.merge(lines.element(line).file(), checked.applyAsDouble(line), Math::max);
    }
    return failures.each(
        line ->
            commonest.getOrDefault(lines.element(line).file(), 0.0) - checked.applyAsDouble(line));
  }

  @Override
  public String high() {
    return "passing tests depend on its file, and seldom on it";
  }
}
