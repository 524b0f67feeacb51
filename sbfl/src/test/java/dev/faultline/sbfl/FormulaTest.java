package dev.faultline.sbfl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.Test;

public class FormulaTest {
  @Test
  public void everyFormulaAgreesWithItsTextbookForm() {
    Map<Formula, Double> expected =
        Map.of(
            Formula.OCHIAI, 3 / Math.sqrt(4 * 5),
            Formula.BARINEL, 1 - 2.0 / 5,
            Formula.DSTAR, 9.0 / (2 + 1),
            Formula.TARANTULA, 0.75 / (0.75 + 2.0 / 9),
            Formula.OP2, 3 - 2.0 / 10,
            Formula.JACCARD, 3.0 / 6,
            Formula.DICE, 6.0 / 9,
            Formula.KULCZYNSKI2, (3.0 / 4 + 3.0 / 5) / 2,
            Formula.ZOLTAR, 3 / (6 + 10_000 * 2.0 / 3),
            Formula.GP13, 3 * (1 + 1.0 / (2 * 2 + 3)));

    for (Formula formula : Formula.values()) {
      assertThat(formula.score(new Tally(3, 2, 1, 7)))
          .as("%s", formula)
          .isCloseTo(expected.get(formula), within(1e-12));
    }
  }

  @Test
  public void withoutAFailingRowEveryScoreIsZero() {
    for (Formula formula : Formula.values()) {
      assertThat(formula.score(new Tally(0, 0, 0, 0))).isZero();
      assertThat(formula.score(new Tally(0, 5, 2, 1))).isZero();
    }
  }

  @Test
  public void aZeroDenominatorScoresInfinity() {
    assertThat(Formula.DSTAR.score(new Tally(2, 0, 0, 9))).isEqualTo(Double.POSITIVE_INFINITY);
  }

  @Test
  public void tarantulaIsOneWhenNoRowPassed() {
    assertThat(Formula.TARANTULA.score(new Tally(1, 0, 3, 0))).isEqualTo(1);
  }

  @Test
  public void dstarTakesAnExponent() {
    assertThat(Formula.DSTAR.score(new Tally(2, 3, 1, 0), 3)).isEqualTo(2);
  }

  @Test
  public void scoresThatAreEqualOnPaperAreTheSameDouble() {
    for (int k = 1; k <= 30; k++) {
      assertThat(Formula.OCHIAI.score(new Tally(k, k * k - k, 30 - k, 0)))
          .isEqualTo(Formula.OCHIAI.score(new Tally(1, 0, 29, 0)));
      assertThat(Formula.TARANTULA.score(new Tally(k, 3 * k, 30 - k, 97 - 3 * k)))
          .isEqualTo(Formula.TARANTULA.score(new Tally(1, 3, 29, 94)));
    }
  }
}
