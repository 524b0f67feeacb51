package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * How many passing tests turn off between this line and the next that the failures ran. Missing
 * code belongs where the failing path leaves the common one.
 */
final class PathFork implements Feature {
  @Override
  public String name() {
    return "fork";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    double[] drops = new double[failures.suspects().length];
    Map<Method, Double> onNextLine = new HashMap<>();
    Arrays.stream(failures.suspects())
        .filter(line -> !lines.isDeclaration(line))
        .boxed()
        .sorted(Comparator.comparingInt(line -> -lines.element(line).line()))
        .forEachOrdered(
            line -> {
              double passing = Feature.damped(failures.matrix().passing().ran(line));
              Double next = onNextLine.put(lines.element(line).distinctMethod(), passing);
              drops[failures.positionOf(line)] = next == null ? 0 : Math.max(0, passing - next);
            });
    double trust = failures.trustInGuesses();
    return failures.each(line -> trust * failures.valueAt(drops, lines.userOf(line)));
  }

  @Override
  public String high() {
    return "after it, the failing path leaves that of most passing tests";
  }
}
