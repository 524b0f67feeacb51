package dev.faultline.defects4j.score;

import java.util.Arrays;
import org.apache.commons.statistics.inference.WilcoxonSignedRankTest;

/**
 * One technique against a baseline, bug by bug. A win is a lower rank.
 *
 * @param p two-sided, by Wilcoxon's signed-rank test with the ties left out
 * @param effect the matched-pairs rank-biserial correlation: 1 if it wins every pair that differs
 */
record PairedComparison(int wins, int ties, int losses, double p, double effect) {
  static PairedComparison of(double[] ranks, double[] baseline) {
    double[] gains = new double[ranks.length];
    Arrays.setAll(gains, i -> baseline[i] - ranks[i]);
    double[] differing = Arrays.stream(gains).filter(gain -> gain != 0).toArray();
    int n = differing.length;
    if (n == 0) {
      return new PairedComparison(0, ranks.length, 0, 1, 0);
    }
    WilcoxonSignedRankTest.Result test = WilcoxonSignedRankTest.withDefaults().test(differing);
    int wins = (int) Arrays.stream(differing).filter(gain -> gain > 0).count();
    // The statistic is the sum of the ranks of the gains.
    double effect = 2 * test.getStatistic() / (n * (n + 1) / 2.0) - 1;
    return new PairedComparison(wins, ranks.length - n, n - wins, test.getPValue(), effect);
  }
}
