package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.ElementSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Clusters failures by the lines that their failed checks depend on, for the shortest description.
 * A cluster is described by one line that can explain all its failures, and by which of the tests
 * that depend on that line fail. So a line that every test depends on joins nothing.
 */
final class CommonCauses {
  /** What a further cause must save, in nats. */
  private static final double PER_CAUSE = 1;

  /** Similar tests fail together, so the evidence for a split is worth less than it seems. */
  private static final double DISCOUNT = 0.55;

  /** How many of the best lines are tried as the first of two causes. */
  private static final int TRIED = 60;

  /** The failures that a line can explain, and how many passing tests depend on it. */
  private record Cause(BitSet failures, int passing) {}

  private final List<Cause> causes;
  private final double[] logFactorials;

  /**
   * Prepares to cluster.
   *
   * @param explaining for each failure, the lines that can explain it
   * @param passing for each line, how many passing tests depend on it
   */
  CommonCauses(List<ElementSet> explaining, int[] passing) {
    Map<Integer, BitSet> byLine = new TreeMap<>();
    for (int i = 0; i < explaining.size(); i++) {
      int failure = i;
      explaining
          .get(i)
          .forEach(line -> byLine.computeIfAbsent(line, first -> new BitSet()).set(failure));
    }
    Map<BitSet, Integer> distinct = new LinkedHashMap<>();
    byLine.forEach((line, failures) -> distinct.merge(failures, passing[line], Math::min));
    causes =
        distinct.entrySet().stream()
            .map(each -> new Cause(each.getKey(), each.getValue()))
            .toList();
    logFactorials = new double[explaining.size() + Arrays.stream(passing).max().orElse(0) + 2];
    for (int n = 2; n < logFactorials.length; n++) {
      logFactorials[n] = logFactorials[n - 1] + Math.log(n);
    }
  }

  /** The clusters, as indices of failures. One that no line explains is in none. */
  List<BitSet> clusters() {
    BitSet all = new BitSet();
    causes.forEach(cause -> all.or(cause.failures()));
    List<BitSet> clusters = new ArrayList<>();
    Deque<BitSet> open = new ArrayDeque<>(all.isEmpty() ? List.of() : List.of(all));
    while (!open.isEmpty()) {
      BitSet failures = open.pop();
      Optional<BitSet> part = partToSplitOff(failures);
      if (part.isPresent()) {
        open.push(minus(failures, part.get()));
        open.push(part.get());
      } else {
        join(failures, clusters);
      }
    }
    return clusters;
  }

  /** One of the best two causes, or the best single one if two cannot explain everything. */
  private Optional<BitSet> partToSplitOff(BitSet failures) {
    List<Cause> within =
        causes.stream()
            .filter(cause -> cause.failures().intersects(failures))
            .map(
                cause ->
                    new Cause(minus(failures, minus(failures, cause.failures())), cause.passing()))
            .toList();
    double whole = cost(failures, within);
    double perFailure = Math.log(logFactorials.length);
    List<Cause> parts =
        within.stream()
            .filter(cause -> !cause.failures().equals(failures))
            .sorted(
                Comparator.comparingDouble(
                    cause -> cost(cause) - perFailure * cause.failures().cardinality()))
            .limit(TRIED)
            .toList();
    BitSet best = Double.isInfinite(whole) ? parts.get(0).failures() : null;
    double least = DISCOUNT * whole - PER_CAUSE;
    for (Cause part : parts) {
      double both = cost(part) + cost(minus(failures, part.failures()), within);
      if (both < least) {
        best = part.failures();
        least = both;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Splitting is greedy, so a part may belong with one that was split off before. */
  private void join(BitSet failures, List<BitSet> clusters) {
    List<Cause> common =
        causes.stream().filter(cause -> minus(failures, cause.failures()).isEmpty()).toList();
    double alone = cost(failures, common);
    for (BitSet cluster : clusters) {
      BitSet both = (BitSet) cluster.clone();
      both.or(failures);
      double joined = cost(both, common);
      if (Double.isFinite(joined)
          && DISCOUNT * joined - PER_CAUSE <= alone + cost(cluster, causes)) {
        cluster.or(failures);
        return;
      }
    }
    clusters.add((BitSet) failures.clone());
  }

  /** By the best of these causes that explains them all; infinite if none does. */
  private double cost(BitSet failures, List<Cause> among) {
    int passing = Integer.MAX_VALUE;
    for (Cause cause : among) {
      if (cause.passing() < passing && minus(failures, cause.failures()).isEmpty()) {
        passing = cause.passing();
      }
    }
    return passing == Integer.MAX_VALUE
        ? Double.POSITIVE_INFINITY
        : cost(new Cause(failures, passing));
  }

  /** The nats that say how many of a line's dependents fail, and which. */
  private double cost(Cause cause) {
    int failing = cause.failures().cardinality();
    return logFactorials[failing + cause.passing() + 1]
        - logFactorials[failing]
        - logFactorials[cause.passing()];
  }

  private static BitSet minus(BitSet one, BitSet other) {
    BitSet rest = (BitSet) one.clone();
    rest.andNot(other);
    return rest;
  }
}
