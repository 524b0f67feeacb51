package dev.faultline.studies.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Kendall's score in n log n, since orders of 70,000 tests are compared. */
final class Concordance {
  private Concordance() {}

  /** The pairs that x and y order alike, less those that they order oppositely. */
  static long of(double[] x, double[] y) {
    double[] levels = Arrays.stream(y).sorted().distinct().toArray();
    Map<Double, List<Integer>> levelsByX = new TreeMap<>();
    for (int i = 0; i < x.length; i++) {
      levelsByX
          .computeIfAbsent(x[i], tie -> new ArrayList<>())
          .add(Arrays.binarySearch(levels, y[i]));
    }
    // A Fenwick tree, which counts the points of smaller x by their level of y.
    int[] tree = new int[levels.length + 1];
    long score = 0;
    int seen = 0;
    for (List<Integer> tie : levelsByX.values()) {
      for (int level : tie) {
        score += below(tree, level) - (seen - below(tree, level + 1));
      }
      for (int level : tie) {
        for (int node = level + 1; node < tree.length; node += node & -node) {
          tree[node]++;
        }
      }
      seen += tie.size();
    }
    return score;
  }

  private static int below(int[] tree, int level) {
    int count = 0;
    for (int node = level; node > 0; node -= node & -node) {
      count += tree[node];
    }
    return count;
  }
}
