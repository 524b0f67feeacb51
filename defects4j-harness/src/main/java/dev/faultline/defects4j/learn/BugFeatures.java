package dev.faultline.defects4j.learn;

import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.Scope;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.sbfl.model.FeatureTable;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that training needs of one bug.
 *
 * @param scope which of its tests ran
 * @param lines those that a failing test reached; none if the bug has no result
 */
public record BugFeatures(Bug bug, Scope scope, List<Line> lines) {
  /**
   * One suspect.
   *
   * @param method numbers the bug's methods
   * @param hit its Ochiai score on coverage alone
   * @param slice the same on the slices
   * @param values in the order of {@link FeatureTable#NAMES}
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Line(
      Location location,
      int method,
      boolean faulty,
      boolean inFaultyMethod,
      double hit,
      double slice,
      float[] values) {
    /** The binary logarithm of its odds. */
    double exponent(double[] weights) {
      double sum = 0;
      for (int i = 0; i < values.length; i++) {
        sum += weights[i] * values[i];
      }
      return FeatureTable.SHARPNESS * sum;
    }
  }

  public static BugFeatures of(Bug bug, Scope scope, Ranker ranker, ElementSet fault) {
    if (!SliceRatio.hasSlices(ranker.result())) {
      return new BugFeatures(bug, scope, List.of());
    }
    List<Element> elements = ranker.hybrid().candidates().all();
    Set<Method> faulty = new HashSet<>();
    fault.forEach(line -> faulty.add(elements.get(line).method()));
    Ranking hit = ranker.rank(RankingOptions.DEFAULT.with(Evidence.HIT));
    Ranking slice = ranker.rank(RankingOptions.DEFAULT.with(Evidence.SLICE));
    Map<Method, Integer> methods = new HashMap<>();
    List<Line> lines = new ArrayList<>();
    FeatureTable table = ranker.features();
    for (int line : table.suspects()) {
      Element element = elements.get(line);
      methods.putIfAbsent(element.method(), methods.size());
      boolean declaration = ranker.hybrid().candidates().isDeclaration(line);
      lines.add(
          new Line(
              element.location(),
              methods.getOrDefault(element.method(), 0),
              fault.contains(line),
              faulty.contains(element.method()),
              declaration ? 0 : hit.suspectOf(line).score(),
              declaration ? 0 : slice.suspectOf(line).score(),
              table.values(RankingOptions.DEFAULT, line)));
    }
    return new BugFeatures(bug, scope, lines);
  }

  /** Each line's part of all the odds. */
  double[] shares(double[] weights) {
    double[] exponents = lines.stream().mapToDouble(line -> line.exponent(weights)).toArray();
    double highest = Arrays.stream(exponents).max().orElse(0);
    double[] odds = Arrays.stream(exponents).map(own -> Math.pow(2, own - highest)).toArray();
    double total = Arrays.stream(odds).sum();
    return Arrays.stream(odds).map(own -> own / total).toArray();
  }

  boolean holdsFault() {
    return lines.stream().anyMatch(Line::faulty);
  }
}
