package dev.faultline.defects4j.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.Test;

public class PairedComparisonTest {
  @Test
  public void matchesTheExactDistribution() {
    // The gains are 2, 3, 4, 5 and -1. Of the 32 ways to sign five ranks, 2 lose by 1 or less.
    PairedComparison comparison =
        PairedComparison.of(new double[] {1, 1, 1, 1, 2, 7}, new double[] {3, 4, 5, 6, 1, 7});
    assertThat(new int[] {comparison.wins(), comparison.ties(), comparison.losses()})
        .containsExactly(4, 1, 1);
    assertThat(comparison.p()).isCloseTo(2 * 2 / 32.0, within(1e-12));
    assertThat(comparison.effect()).isCloseTo((14 - 1) / 15.0, within(1e-12));
  }

  @Test
  public void losingEveryPairHasAnEffectOfMinusOne() {
    assertThat(PairedComparison.of(new double[] {5, 9}, new double[] {1, 1}).effect())
        .isEqualTo(-1);
  }

  @Test
  public void equalRanksAreNoEvidence() {
    assertThat(PairedComparison.of(new double[] {2, 3}, new double[] {2, 3}))
        .isEqualTo(new PairedComparison(0, 2, 0, 1, 0));
  }
}
