package dev.faultline.studies.mutation;

import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.prioritize.NewColumns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A suite grown from tests in random order, each kept only if it adds coverage. The figures are
 * means over many orders.
 *
 * @param tests how many tests the suite ends with
 * @param killed the percentage of mutants killed after each test kept; the last is the final one
 */
public record Augmentation(CoverageCriterion criterion, double tests, List<Double> killed) {
  private static final int ORDERS = 30;

  static Augmentation of(
      CoverageCriterion criterion, CoverageMatrix goals, CoverageMatrix kills, Random random) {
    NewColumns coverage = new NewColumns(goals);
    NewColumns mutants = new NewColumns(kills);
    List<Integer> order = new ArrayList<>(IntStream.range(0, goals.height()).boxed().toList());
    double[] newlyKilled = new double[order.size()];
    int longest = 0;
    double kept = 0;
    for (int i = 0; i < ORDERS; i++) {
      Collections.shuffle(order, random);
      coverage.reset();
      mutants.reset();
      int size = 0;
      for (int test : order) {
        if (coverage.of(test) > 0) {
          coverage.take(test);
          newlyKilled[size++] += mutants.of(test);
          mutants.take(test);
        }
      }
      longest = Math.max(longest, size);
      kept += size;
    }
    List<Double> killed = new ArrayList<>();
    double sum = 0;
    for (int size = 0; size < longest; size++) {
      sum += newlyKilled[size];
      killed.add(100 * sum / ORDERS / kills.width());
    }
    return new Augmentation(criterion, kept / ORDERS, killed);
  }
}
