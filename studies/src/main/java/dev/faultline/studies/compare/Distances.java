package dev.faultline.studies.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Hamming distances between two matrices, each as a percentage of the length of its vector.
 *
 * @param cells how many cells differ
 * @param percent those cells, of all cells
 */
public record Distances(long cells, double percent, Spread perTest, Spread perElement) {
  /** The paper's histogram has bins of one percent up to this, and one for the rest. */
  public static final int LAST_BIN = 20;

  /**
   * The distances along one axis.
   *
   * @param histogram at 0 the equal vectors, at i those over i - 1 and up to i percent apart, and
   *     at the end those beyond {@link #LAST_BIN}
   * @param differing every vector that differs, the farthest first
   */
  public record Spread(List<Integer> histogram, List<Distance> differing) {}

  /** How many cells of one test or element differ. */
  public record Distance(String name, int cells, double percent) {}

  static Distances of(Alignment alignment, int[] tests, BitSet columns) {
    int[] ofColumn = new int[alignment.columns.size()];
    int[] ofTest = new int[alignment.tests.size()];
    for (int test : tests) {
      for (int column : alignment.difference(test).toArray()) {
        if (columns.get(column)) {
          ofColumn[column]++;
          ofTest[test]++;
        }
      }
    }
    long cells = Arrays.stream(ofTest).asLongStream().sum();
    int width = columns.cardinality();
    return new Distances(
        cells,
        100.0 * cells / tests.length / width,
        spread(tests, ofTest, width, test -> alignment.tests.get(test).id()),
        spread(columns.stream().toArray(), ofColumn, tests.length, alignment.columns::name));
  }

  private static Spread spread(int[] vectors, int[] cells, int length, IntFunction<String> name) {
    int[] histogram = new int[LAST_BIN + 2];
    List<Distance> differing = new ArrayList<>();
    for (int vector : vectors) {
      long bin = (100L * cells[vector] + length - 1) / length;
      histogram[(int) Math.min(bin, LAST_BIN + 1)]++;
      if (cells[vector] > 0) {
        differing.add(
            new Distance(name.apply(vector), cells[vector], 100.0 * cells[vector] / length));
      }
    }
    differing.sort(Comparator.comparingInt(distance -> -distance.cells()));
    return new Spread(Arrays.stream(histogram).boxed().toList(), differing);
  }
}
