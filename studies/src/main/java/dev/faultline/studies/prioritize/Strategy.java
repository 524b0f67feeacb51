package dev.faultline.studies.prioritize;

import dev.faultline.studies.CoverageMatrix;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** How to order tests. Every tie goes to the smaller test id. */
public enum Strategy {
  /** Most columns first. */
  GENERAL,
  /** Most columns not yet covered first. */
  ADDITIONAL,
  /** As additional, and starting afresh whenever no test adds a column. */
  ADDITIONAL_WITH_RESETS,
  /** First the test that tells the most pairs of columns apart, which helps to locate faults. */
  PARTITION;

  /** Every test of the matrix once, by index. */
  public int[] order(CoverageMatrix matrix) {
    return switch (this) {
      case GENERAL ->
          IntStream.range(0, matrix.height())
              .boxed()
              .sorted(Comparator.comparingInt(test -> -matrix.row(test).length))
              .mapToInt(Integer::intValue)
              .toArray();
      case ADDITIONAL -> new Greedy(matrix).coveringRound(new NewColumns(matrix)).thenTheRest();
      case ADDITIONAL_WITH_RESETS -> withResets(matrix);
      case PARTITION -> new Greedy(matrix).round(new SplitPairs(matrix)).thenTheRest();
    };
  }

  private static int[] withResets(CoverageMatrix matrix) {
    Greedy greedy = new Greedy(matrix);
    NewColumns gain = new NewColumns(matrix);
    int before;
    do {
      before = greedy.count();
      greedy.coveringRound(gain);
    } while (greedy.count() > before);
    return greedy.thenTheRest();
  }

  /** The spelling in every output. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
