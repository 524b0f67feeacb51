package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.ElementSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The possible causes of some failures, both by number. Lines that explain the same failures are
 * one cause. A question about some of the failures costs time by those alone.
 */
final class Causes {
  private final Map<Integer, ElementSet> byFailure;
  private final List<Integer> passingDependents;
  private final double[] logFactorials;

  Causes(List<ElementSet> explaining, int[] passing) {
    Map<ElementSet, Integer> distinct = new LinkedHashMap<>();
    transposed(IntStream.range(0, explaining.size()), explaining::get)
        .forEach((line, failures) -> distinct.merge(failures, passing[line], Math::min));
    List<ElementSet> failures = List.copyOf(distinct.keySet());
    byFailure = transposed(IntStream.range(0, failures.size()), failures::get);
    passingDependents = List.copyOf(distinct.values());
    logFactorials = new double[explaining.size() + Arrays.stream(passing).max().orElse(0) + 2];
    for (int n = 2; n < logFactorials.length; n++) {
      logFactorials[n] = logFactorials[n - 1] + Math.log(n);
    }
  }

  /** The failures that have a cause. */
  ElementSet explained() {
    return ElementSet.of(byFailure.keySet().stream().mapToInt(Integer::intValue).toArray());
  }

  /** For each cause of any of these failures, those of them that it explains. */
  Map<Integer, ElementSet> within(ElementSet failures) {
    return transposed(Arrays.stream(failures.toArray()), this::of);
  }

  /** The causes that explain every one of these failures. */
  ElementSet commonTo(ElementSet failures) {
    return Arrays.stream(failures.toArray())
        .mapToObj(this::of)
        .reduce(ElementSet::intersection)
        .orElseThrow();
  }

  /** The nats that say how many of the tests that depend on a cause fail, and which. */
  double cost(int cause, int failing) {
    int passing = passingDependents.get(cause);
    return logFactorials[failing + passing + 1] - logFactorials[failing] - logFactorials[passing];
  }

  /** The cost of the best of some causes; infinite if there is none. */
  double cost(ElementSet causes, int failing) {
    return Arrays.stream(causes.toArray())
        .mapToDouble(cause -> cost(cause, failing))
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  /** The most that one more failure can add to a cost. */
  double perFailure() {
    return Math.log(logFactorials.length);
  }

  private ElementSet of(int failure) {
    return byFailure.getOrDefault(failure, ElementSet.EMPTY);
  }

  /** For each column of a sparse matrix, in order, the rows that hold it. */
  private static Map<Integer, ElementSet> transposed(
      IntStream rows, IntFunction<ElementSet> cells) {
    Map<Integer, List<Integer>> columns = new TreeMap<>();
    rows.forEach(
        row ->
            cells
                .apply(row)
                .forEach(cell -> columns.computeIfAbsent(cell, c -> new ArrayList<>()).add(row)));
    Map<Integer, ElementSet> sets = new LinkedHashMap<>();
    columns.forEach(
        (column, held) ->
            sets.put(column, ElementSet.of(held.stream().mapToInt(Integer::intValue).toArray())));
    return sets;
  }
}
