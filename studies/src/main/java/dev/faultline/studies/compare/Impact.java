package dev.faultline.studies.compare;

import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.prioritize.Strategy;
import dev.faultline.studies.reduce.Reduction;
import dev.faultline.studies.statistics.Correlation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the choice of matrix does to one strategy, on the tests that both sides have.
 *
 * @param tau Kendall's tau-b of the two whole orders
 * @param firstSubset the reduction on the first matrix, and what it keeps of the second's coverage
 * @param secondSubset the other way round
 */
public record Impact(
    Strategy strategy,
    Correlation tau,
    List<Prefix> prefixes,
    Subset firstSubset,
    Subset secondSubset) {
  private static final int[] PERCENTS = {1, 2, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100};

  /** Tau-b of the places in both orders, over the tests that either has among its first few. */
  public record Prefix(int percent, int tests, Correlation tau) {}

  /** A reduced suite, measured on the other matrix. */
  public record Subset(int tests, Ratio coveredOnOther) {}

  /** The two matrices hold the same tests. */
  public static Impact of(CoverageMatrix first, CoverageMatrix second, Strategy strategy) {
    double[] a = places(strategy.order(first));
    double[] b = places(strategy.order(second));
    List<Prefix> prefixes = new ArrayList<>();
    for (int percent : PERCENTS) {
      int length = (int) ((percent * (long) a.length + 99) / 100);
      int[] tests =
          IntStream.range(0, a.length).filter(i -> Math.min(a[i], b[i]) < length).toArray();
      prefixes.add(new Prefix(percent, length, Correlation.kendall(at(a, tests), at(b, tests))));
    }
    return new Impact(
        strategy,
        prefixes.get(prefixes.size() - 1).tau(),
        prefixes,
        subset(first, second, strategy),
        subset(second, first, strategy));
  }

  private static Subset subset(CoverageMatrix own, CoverageMatrix other, Strategy strategy) {
    int[] tests = own.covered() == 0 ? new int[0] : Reduction.subsetKeepingCoverage(own, strategy);
    return new Subset(tests.length, new Ratio(other.coveredBy(tests), other.covered()));
  }

  private static double[] places(int[] order) {
    double[] places = new double[order.length];
    for (int place = 0; place < order.length; place++) {
      places[order[place]] = place;
    }
    return places;
  }

  private static double[] at(double[] values, int[] indices) {
    return Arrays.stream(indices).mapToDouble(index -> values[index]).toArray();
  }
}
