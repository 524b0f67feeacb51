package dev.faultline.studies.mutation;

import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.prioritize.NewColumns;
import dev.faultline.studies.prioritize.Strategy;
import dev.faultline.studies.reduce.Reduction;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * How well one strategy on one spectrum finds the mutants that the whole suite kills.
 *
 * @param apfd the average percentage of faults detected by the order, from 0 to 1
 * @param subsetTests the size of the reduced suite
 * @param kept the mutants that the reduced suite still kills
 * @param keptByChance the percentage that a random subset of that size can be expected to kill
 */
public record FaultDetection(
    Spectrum spectrum,
    Strategy strategy,
    double apfd,
    int subsetTests,
    Ratio kept,
    double keptByChance) {
  static FaultDetection of(
      Spectrum spectrum, Strategy strategy, CoverageMatrix matrix, CoverageMatrix kills) {
    int[] subset = Reduction.subsetKeepingCoverage(matrix, strategy);
    return new FaultDetection(
        spectrum,
        strategy,
        apfd(strategy.order(matrix), kills),
        subset.length,
        new Ratio(kills.coveredBy(subset), kills.covered()),
        100 * mean(kills, killers -> 1 - chanceOfMissing(killers, subset.length, kills.height())));
  }

  static double apfd(int[] order, CoverageMatrix kills) {
    NewColumns mutants = new NewColumns(kills);
    double places = 0;
    for (int i = 0; i < order.length; i++) {
      places += (i + 1) * mutants.of(order[i]);
      mutants.take(order[i]);
    }
    return apfd(places / kills.covered(), order.length);
  }

  /** In a random order of n tests, the first of k killers comes at (n + 1) / (k + 1) on average. */
  static double apfdByChance(CoverageMatrix kills) {
    return apfd(mean(kills, killers -> (kills.height() + 1.0) / (killers + 1)), kills.height());
  }

  private static double apfd(double meanPlace, int tests) {
    return 1 - (meanPlace - 0.5) / tests;
  }

  private static double chanceOfMissing(int killers, int drawn, int tests) {
    double chance = 1;
    for (int i = 0; i < killers && chance > 0; i++) {
      chance *= (double) (tests - drawn - i) / (tests - i);
    }
    return chance;
  }

  /** The mean, over the killed mutants, of a function of how many tests kill each. */
  private static double mean(CoverageMatrix kills, IntToDoubleFunction ofKillers) {
    int[] killers = new int[kills.width()];
    for (int test = 0; test < kills.height(); test++) {
      Arrays.stream(kills.row(test)).forEach(mutant -> killers[mutant]++);
    }
    return Arrays.stream(killers)
        .filter(count -> count > 0)
        .mapToDouble(ofKillers)
        .average()
        .orElseThrow();
  }
}
