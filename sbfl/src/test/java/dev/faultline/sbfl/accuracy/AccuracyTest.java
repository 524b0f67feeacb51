package dev.faultline.sbfl.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Rows;
import dev.faultline.spectra.ElementSet;
import java.util.List;
import org.junit.Test;

public class AccuracyTest {
  /** Line 0 comes first, lines 1 to 5 tie, and lines 6 to 9 score zero. */
  private final Ranking ranking =
      Ranking.of(
          Rows.result(10, Rows.failed("hhhhhh...."), Rows.passed(".hhhhh....")),
          RankingOptions.DEFAULT.with(Evidence.HIT));

  @Test
  public void oneFaultInATieIsFoundHalfway() {
    Accuracy accuracy = of(3, 8);
    assertThat(accuracy.rank()).isEqualTo(4);
    assertThat(accuracy.expectedRank()).isEqualTo(4);
    assertThat(accuracy.exam()).isEqualTo(0.4);
  }

  @Test
  public void moreFaultsInATieAreFoundSooner() {
    // Of the ten ways to place two faults in five places, 4, 3, 2 and 1 start at each of the first.
    assertThat(of(2, 4).expectedRank()).isEqualTo((4 * 2 + 3 * 3 + 2 * 4 + 5) / 10.0);
    assertThat(of(1, 2, 3, 4, 5).expectedRank()).isEqualTo(2);
  }

  @Test
  public void topNCountsTiesAtTheirMeanRank() {
    List<Accuracy> faults = List.of(of(0), of(1), of(9));
    assertThat(Accuracy.topN(faults, 3)).isEqualTo(1);
    assertThat(Accuracy.topN(faults, 5)).isEqualTo(2);
  }

  @Test
  public void withoutAFaultThereIsNoAccuracy() {
    assertThat(Accuracy.of(ranking, ElementSet.EMPTY)).isEmpty();
  }

  private Accuracy of(int... faulty) {
    return Accuracy.of(ranking, ElementSet.of(faulty)).orElseThrow();
  }
}
