package dev.faultline.studies.reduce;

import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.prioritize.Gain;
import dev.faultline.studies.prioritize.Greedy;
import dev.faultline.studies.prioritize.NewColumns;
import java.time.Duration;

/** New columns as a gain, from tests that still fit into a time. */
final class Budget implements Gain {
  private final CoverageMatrix matrix;
  private final NewColumns columns;
  private final boolean perSecond;
  private long nanosLeft;

  private Budget(CoverageMatrix matrix, Duration time, boolean perSecond) {
    this.matrix = matrix;
    this.columns = new NewColumns(matrix);
    this.perSecond = perSecond;
    this.nanosLeft = time.toNanos();
  }

  static int[] spend(CoverageMatrix matrix, Duration time, boolean perSecond) {
    return new Greedy(matrix.height()).round(new Budget(matrix, time, perSecond)).taken();
  }

  @Override
  public double of(int test) {
    long nanos = matrix.test(test).nanos();
    return nanos > nanosLeft ? 0 : columns.of(test) / (perSecond ? Math.max(1, nanos) : 1);
  }

  @Override
  public void take(int test) {
    columns.take(test);
    nanosLeft -= matrix.test(test).nanos();
  }
}
