package dev.faultline.defects4j.learn;

import dev.faultline.sbfl.model.FeatureTable;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What is believed of each weight before any bug is seen. A feature that is not named here starts
 * at 0.
 *
 * @param without the ingredient whose weights stay 0; empty for none
 */
record Priors(String without) {
  static final Priors ALL = new Priors("");

  /** Set by reasoning, and tried on seeded faults. */
  private static final Map<String, Double> GUESSES =
      Map.of(
          "failed-check", 1.0,
          "held-checks", -0.5,
          "distance", -0.75,
          "inference", 0.5,
          "stack-trace.wording", -3.32,
          "line-size", 0.5,
          "words.line", 1.0,
          "common-cause", -1.0,
          "near-miss.store", 2.0);

  /**
   * The formula is the unit. The experiments have no history, no second runs, no frameworks and no
   * generators, and few faults that miss.
   */
  private static final Map<String, Double> FIXED =
      Map.of(
          "spectra", 1.0,
          "near-miss", 4.5,
          "declaration", -0.5,
          "declaration.annotation", 0.4,
          "generated", -1.0,
          "changed.line", 4.0,
          "changed.deletion", 3.0,
          "pollution", 4.0);

  /** The guesses come from few projects, so training starts halfway between them and 0. */
  private static final double BELIEF = 0.5;

  private static final double PRECISION = 12;
  private static final double CERTAIN = 1e9;

  double mean(int feature) {
    String name = FeatureTable.NAMES.get(feature);
    return isLeftOut(name) ? 0 : FIXED.getOrDefault(name, BELIEF * GUESSES.getOrDefault(name, 0.0));
  }

  /** The inverse of the variance. */
  double precision(int feature) {
    String name = FeatureTable.NAMES.get(feature);
    return isLeftOut(name) || FIXED.containsKey(name) ? CERTAIN : PRECISION;
  }

  /** The weights without any training, as a baseline. */
  static double[] untrained() {
    return FeatureTable.NAMES.stream()
        .mapToDouble(name -> FIXED.getOrDefault(name, GUESSES.getOrDefault(name, 0.0)))
        .toArray();
  }

  double[] means() {
    return IntStream.range(0, FeatureTable.NAMES.size()).mapToDouble(this::mean).toArray();
  }

  /** A copy, in which the weights that are not learned have their values. */
  double[] pin(double[] weights) {
    return IntStream.range(0, weights.length)
        .mapToDouble(feature -> precision(feature) == CERTAIN ? mean(feature) : weights[feature])
        .toArray();
  }

  private boolean isLeftOut(String feature) {
    return FeatureTable.ingredient(feature).equals(without);
  }
}
