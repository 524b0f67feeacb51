package dev.faultline.sbfl.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.Test;

public class CalibrationTest {
  @Test
  public void theChanceGrowsWithTheShareAndIsNeverCertain() {
    double before = -1;
    for (int percent = 0; percent <= 100; percent++) {
      double chance = Weights.SHIPPED.calibration().chance(percent / 100.0);
      assertThat(chance).isBetween(before, 0.95);
      before = chance;
    }
    assertThat(before).isGreaterThan(0.5);
  }

  @Test
  public void withoutOffsetAndSlopeTheChanceIsTheShare() {
    assertThat(new Calibration(0, 1).chance(0.3)).isCloseTo(0.3, within(1e-9));
  }
}
