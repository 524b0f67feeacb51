package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.ElementSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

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

  private static final Comparator<Part> BEST_FIRST =
      Comparator.comparingDouble(Part::score).thenComparingInt(Part::cause);

  /** Those of some failures that one cause explains. A low score makes it a good first cause. */
  private record Part(int cause, ElementSet failures, double score) {}

  /** Failures, and the causes that explain them all. */
  private record Cluster(ElementSet failures, ElementSet causes) {}

  private final Causes causes;
  private final List<Cluster> clusters = new ArrayList<>();
  private final Map<Integer, List<Integer>> clustersByCause = new HashMap<>();

  private CommonCauses(Causes causes) {
    this.causes = causes;
  }

  /**
   * The clusters, as indices of failures. A failure that no line explains is in none.
   *
   * @param explaining for each failure, the lines that can explain it
   * @param passing for each line, how many passing tests depend on it
   */
  static List<ElementSet> cluster(List<ElementSet> explaining, int[] passing) {
    return new CommonCauses(new Causes(explaining, passing)).cluster();
  }

  private List<ElementSet> cluster() {
    ElementSet all = causes.explained();
    Deque<ElementSet> open = new ArrayDeque<>(all.isEmpty() ? List.of() : List.of(all));
    while (!open.isEmpty()) {
      ElementSet failures = open.pop();
      List<ElementSet> split = split(failures);
      if (split.size() == 1) {
        join(failures);
      } else {
        new ArrayDeque<>(split).descendingIterator().forEachRemaining(open::push);
      }
    }
    return clusters.stream().map(Cluster::failures).toList();
  }

  /** The failures in parts, or whole if one cause describes them best. */
  private List<ElementSet> split(ElementSet failures) {
    List<Part> parts = new ArrayList<>();
    causes.within(failures).forEach((cause, some) -> parts.add(part(cause, some)));
    int largest = parts.stream().mapToInt(part -> part.failures().size()).max().orElseThrow();
    return failures.size() > 2 * largest
        ? peel(failures, parts, 2 * largest)
        : inTwo(failures, parts);
  }

  /**
   * Takes off the best cause again and again, until so few failures are left that two causes might
   * explain them. A score only rises as its failures are taken, so it is updated when it comes up.
   */
  private List<ElementSet> peel(ElementSet failures, List<Part> parts, int few) {
    Queue<Part> best = new PriorityQueue<>(BEST_FIRST);
    best.addAll(parts);
    Set<Integer> taken = new HashSet<>();
    List<ElementSet> split = new ArrayList<>();
    while (failures.size() - taken.size() > few) {
      Part next = best.remove();
      int[] left =
          Arrays.stream(next.failures().toArray()).filter(each -> !taken.contains(each)).toArray();
      if (left.length == next.failures().size()) {
        split.add(next.failures());
        next.failures().forEach(taken::add);
      } else if (left.length > 0) {
        best.add(part(next.cause(), ElementSet.of(left)));
      }
    }
    split.add(failures.minus(ElementSet.unionOf(split.stream())));
    return split;
  }

  /** By the best two causes, or by the best single one if two cannot explain everything. */
  private List<ElementSet> inTwo(ElementSet failures, List<Part> parts) {
    double whole = cost(failures);
    List<Part> tried =
        parts.stream()
            .filter(part -> part.failures().size() < failures.size())
            .sorted(BEST_FIRST)
            .limit(TRIED)
            .toList();
    ElementSet best = Double.isInfinite(whole) ? tried.get(0).failures() : null;
    double least = DISCOUNT * whole - PER_CAUSE;
    for (Part part : tried) {
      double both =
          causes.cost(part.cause(), part.failures().size()) + cost(failures.minus(part.failures()));
      if (both < least) {
        best = part.failures();
        least = both;
      }
    }
    return best == null ? List.of(failures) : List.of(best, failures.minus(best));
  }

  /** Splitting is greedy, so a part may belong with one that was split off before. */
  private void join(ElementSet failures) {
    ElementSet common = causes.commonTo(failures);
    double alone = causes.cost(common, failures.size());
    SortedSet<Integer> related = new TreeSet<>();
    common.forEach(cause -> related.addAll(clustersByCause.getOrDefault(cause, List.of())));
    for (int index : related) {
      Cluster other = clusters.get(index);
      Cluster both =
          new Cluster(other.failures().union(failures), other.causes().intersection(common));
      if (DISCOUNT * cost(both) - PER_CAUSE <= alone + cost(other)) {
        clusters.set(index, both);
        return;
      }
    }
    common.forEach(
        cause ->
            clustersByCause
                .computeIfAbsent(cause, first -> new ArrayList<>())
                .add(clusters.size()));
    clusters.add(new Cluster(failures, common));
  }

  private Part part(int cause, ElementSet failures) {
    int size = failures.size();
    return new Part(cause, failures, causes.cost(cause, size) - causes.perFailure() * size);
  }

  private double cost(ElementSet failures) {
    return causes.cost(causes.commonTo(failures), failures.size());
  }

  private double cost(Cluster cluster) {
    return causes.cost(cluster.causes(), cluster.failures().size());
  }
}
