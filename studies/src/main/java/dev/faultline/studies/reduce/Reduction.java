package dev.faultline.studies.reduce;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.prioritize.NewColumns;
import dev.faultline.studies.prioritize.Strategy;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A subset of a suite, best test first.
 *
 * @param covered the columns that it covers, of those that the whole suite covers
 */
public record Reduction(
    List<String> tests, int suiteSize, Ratio covered, long nanos, long suiteNanos) {
  /** The same coverage as the whole suite, from tests of which none can be left out. */
  public static Reduction keepingCoverage(CoverageMatrix matrix, Strategy strategy) {
    return of(matrix, subsetKeepingCoverage(matrix, strategy));
  }

  /** As {@link #keepingCoverage}, by index. */
  public static int[] subsetKeepingCoverage(CoverageMatrix matrix, Strategy strategy) {
    if (matrix.covered() == 0) {
      throw new InputException("no test covers anything on this spectrum, so none would be kept.");
    }
    // Full coverage comes before the first reset.
    Strategy same = strategy == Strategy.ADDITIONAL_WITH_RESETS ? Strategy.ADDITIONAL : strategy;
    NewColumns gain = new NewColumns(matrix);
    List<Integer> adding = new ArrayList<>();
    for (int test : same.order(matrix)) {
      if (gain.of(test) > 0) {
        gain.take(test);
        adding.add(test);
      }
    }
    return withoutRedundant(matrix, adding);
  }

  /** At most so many tests. */
  public static Reduction ofSize(CoverageMatrix matrix, Strategy strategy, int size) {
    if (size < 1) {
      throw new InputException("--size must be 1 or more.");
    }
    int[] order = strategy.order(matrix);
    int[] prefix = Arrays.copyOf(order, Math.min(size, order.length));
    if (matrix.coveredBy(prefix) == matrix.covered()) {
      return of(matrix, prefix);
    }
    // Without its redundant tests, a longer prefix may fit and lose nothing.
    int[] whole = subsetKeepingCoverage(matrix, strategy);
    return whole.length > size
        ? of(matrix, prefix)
        : of(
            matrix,
            IntStream.concat(Arrays.stream(whole), Arrays.stream(order))
                .distinct()
                .limit(size)
                .toArray());
  }

  /**
   * Tests whose recorded times fit the budget. Columns per second can prefer a tiny test to one
   * that covers far more and just fits, so the plain greedy choice is tried too.
   */
  public static Reduction within(CoverageMatrix matrix, Duration budget) {
    if (IntStream.range(0, matrix.height()).allMatch(test -> matrix.test(test).nanos() == 0)) {
      throw new InputException("the result holds no test times. Use --size in place of --time.");
    }
    int[] cheap = Budget.spend(matrix, budget, true);
    int[] large = Budget.spend(matrix, budget, false);
    if (cheap.length == 0) {
      throw new InputException("no test that covers anything fits into that time.");
    }
    return of(matrix, matrix.coveredBy(large) > matrix.coveredBy(cheap) ? large : cheap);
  }

  /** Later tests can cover all that an earlier one added. */
  private static int[] withoutRedundant(CoverageMatrix matrix, List<Integer> tests) {
    int[] coverers = new int[matrix.width()];
    tests.forEach(test -> Arrays.stream(matrix.row(test)).forEach(column -> coverers[column]++));
    Deque<Integer> needed = new ArrayDeque<>();
    for (int i = tests.size() - 1; i >= 0; i--) {
      int[] row = matrix.row(tests.get(i));
      if (Arrays.stream(row).allMatch(column -> coverers[column] > 1)) {
        Arrays.stream(row).forEach(column -> coverers[column]--);
      } else {
        needed.addFirst(tests.get(i));
      }
    }
    return needed.stream().mapToInt(Integer::intValue).toArray();
  }

  private static Reduction of(CoverageMatrix matrix, int[] tests) {
    return new Reduction(
        matrix.ids(tests),
        matrix.height(),
        new Ratio(matrix.coveredBy(tests), matrix.covered()),
        Arrays.stream(tests).mapToLong(test -> matrix.test(test).nanos()).sum(),
        IntStream.range(0, matrix.height()).mapToLong(test -> matrix.test(test).nanos()).sum());
  }
}
