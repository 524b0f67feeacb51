package dev.faultline.studies.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.Test;

public class CorrelationTest {
  private static final double[] X = {1, 2, 3, 4, 5};
  private static final double[] Y = {2, 4, 5, 4, 5};
  private static final double[] CONSTANT = {0.1, 0.1, 0.1, 0.1, 0.1};

  @Test
  public void pearson() {
    // Sxy = 6, Sxx = 10, Syy = 6; t = 2.1213 with 3 degrees of freedom.
    Correlation r = Correlation.pearson(X, Y);
    assertThat(r.value()).isCloseTo(6 / Math.sqrt(60), within(1e-12));
    assertThat(r.p()).isCloseTo(0.1240, within(1e-4));
    assertThat(r.adjustedRSquared(5)).isCloseTo(1 - 0.4 * 4 / 3, within(1e-12));
  }

  @Test
  public void kendallCountsTies() {
    // 7 concordant pairs, 1 discordant, 2 tied in y; the variance is (300 - 36) / 18.
    Correlation tau = Correlation.kendall(X, Y);
    assertThat(tau.value()).isCloseTo(6 / Math.sqrt(10 * 8), within(1e-12));
    assertThat(tau.p()).isCloseTo(0.1172, within(1e-4));
  }

  @Test
  public void kendallsScoreEqualsTheCountOverAllPairs() {
    Random random = new Random(5);
    for (int n = 0; n < 60; n++) {
      double[] x = random.ints(n, 0, 12).asDoubleStream().toArray();
      double[] y = random.ints(n, -4, 5).asDoubleStream().toArray();
      long score = 0;
      for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
          score += (long) Math.signum((x[i] - x[j]) * (y[i] - y[j]));
        }
      }
      assertThat(Concordance.of(x, y)).isEqualTo(score);
    }
  }

  @Test
  public void partialIsTheCorrelationOfTheResiduals() {
    // Less their group means, x is -.5 .5 -.5 .5 and y is -1 1 .5 -.5; t = 1/3 with 1 degree.
    Correlation r =
        Correlation.partial(
            new double[] {1, 2, 3, 4}, new double[] {1, 3, 4, 3}, new double[] {0, 0, 1, 1});
    assertThat(r.value()).isCloseTo(0.5 / Math.sqrt(2.5), within(1e-12));
    assertThat(r.p()).isCloseTo(1 - 2 / Math.PI * Math.atan(1 / 3.0), within(1e-9));
  }

  @Test
  public void constantInputIsUndefined() {
    assertThat(
            List.of(
                Correlation.pearson(CONSTANT, Y),
                Correlation.kendall(X, CONSTANT),
                Correlation.partial(X, Y, CONSTANT),
                Correlation.partial(X, Y, X),
                Correlation.pearson(new double[0], new double[0])))
        .containsOnly(Correlation.UNDEFINED);
    assertThat(Correlation.UNDEFINED.adjustedRSquared(5)).isNull();
  }

  @Test
  public void aPerfectLineHasNoChanceOfBeingNoise() {
    assertThat(Correlation.pearson(X, X).p()).isCloseTo(0, within(1e-12));
    assertThat(Correlation.pearson(new double[] {1, 2}, new double[] {4, 3}).p()).isNull();
  }
}
