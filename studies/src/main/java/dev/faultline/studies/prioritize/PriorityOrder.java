package dev.faultline.studies.prioritize;

import dev.faultline.studies.CoverageMatrix;
import java.util.ArrayList;
import java.util.List;

/**
 * A suite in the order of one strategy.
 *
 * @param covered how many columns each prefix of the order covers
 */
public record PriorityOrder(
    Strategy strategy, int columns, List<String> tests, List<Integer> covered) {
  public static PriorityOrder of(CoverageMatrix matrix, Strategy strategy) {
    int[] order = strategy.order(matrix);
    NewColumns gain = new NewColumns(matrix);
    List<Integer> covered = new ArrayList<>();
    int sum = 0;
    for (int test : order) {
      sum += (int) gain.of(test);
      gain.take(test);
      covered.add(sum);
    }
    return new PriorityOrder(strategy, matrix.width(), matrix.ids(order), covered);
  }

  /** The length of the shortest prefix that covers as much as the whole suite. */
  public int fullAfter() {
    int all = covered.get(covered.size() - 1);
    return all == 0 ? 0 : covered.indexOf(all) + 1;
  }
}
