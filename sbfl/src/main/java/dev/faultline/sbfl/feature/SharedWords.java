package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Element;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * The rare words that code shares with the failing test's name, as {@code quantity} with {@code
 * rejectsHugeQuantity}. A fault lies near the case that it breaks, so the best line counts for its
 * whole method and file.
 */
final class SharedWords implements Feature {
  static final Feature IN_LINE = new SharedWords("line", "it", Element::location);
  static final Feature IN_METHOD = new SharedWords("method", "its method", Element::distinctMethod);
  static final Feature IN_FILE = new SharedWords("file", "its file", Element::file);

  private final String scope;
  private final String subject;
  private final Function<Element, Object> unit;

  private SharedWords(String scope, String subject, Function<Element, Object> unit) {
    this.scope = scope;
    this.subject = subject;
    this.unit = unit;
  }

  @Override
  public String name() {
    return "words." + scope;
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    double[] overlap = failures.nameOverlap();
    Map<Object, Double> best = new HashMap<>();
    for (int line : failures.suspects()) {
      best.merge(unit.apply(lines.element(line)), failures.valueAt(overlap, line), Math::max);
    }
    return failures.each(
        line -> {
          double own = best.getOrDefault(unit.apply(lines.element(line)), 0.0);
          double borrowed = best.getOrDefault(unit.apply(lines.element(lines.userOf(line))), 0.0);
          return Feature.damped(Math.max(own, borrowed));
        });
  }

  @Override
  public String high() {
    return subject + " has a rare word of a failing test's name";
  }

  @Override
  public String low() {
    return subject + " has little in common with a failing test's name";
  }
}
