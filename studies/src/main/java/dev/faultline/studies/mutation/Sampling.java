package dev.faultline.studies.mutation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way to draw pseudo suites, without replacement.
 *
 * @param percent their size, as a share of the units; null for a random size from one to all
 */
public record Sampling(Unit unit, @Nullable Integer percent) {
  /** What is drawn. */
  public enum Unit {
    METHOD,
    CLASS
  }

  /** The paper's: each unit with a random size and four fixed ones. */
  static List<Sampling> all() {
    return Arrays.stream(Unit.values())
        .flatMap(unit -> Stream.of(null, 20, 40, 60, 80).map(size -> new Sampling(unit, size)))
        .toList();
  }

  List<BitSet> draw(Pool pool, int count, Random random) {
    int[][] units =
        unit == Unit.CLASS
            ? pool.classes().stream()
                .map(tests -> tests.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new)
            : IntStream.range(0, pool.size())
                .mapToObj(test -> new int[] {test})
                .toArray(int[][]::new);
    List<BitSet> suites = new ArrayList<>();
    while (suites.size() < count) {
      int size =
          percent == null
              ? 1 + random.nextInt(units.length)
              : Math.max(1, Math.round(units.length * percent / 100f));
      BitSet suite = new BitSet(pool.size());
      for (int i = 0; i < size; i++) {
        int pick = i + random.nextInt(units.length - i);
        int[] drawn = units[pick];
        units[pick] = units[i];
        units[i] = drawn;
        for (int test : drawn) {
          suite.set(test);
        }
      }
      suites.add(suite);
    }
    return suites;
  }
}
