package dev.faultline.report.plot;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * One direction of a plot.
 *
 * @param length in pixels
 * @param share how far along the axis a value lies, from 0 to 1
 */
public record Axis(String label, int length, DoubleUnaryOperator share, List<Tick> ticks) {
  private static final int STEPS = 5;
  private static final int ROW_HEIGHT = 22;

  /** A labelled value. */
  public record Tick(double value, String label) {}

  /** From 0 to a round number that is at least {@code most}. */
  public static Axis linear(String label, int length, double most) {
    double least = Math.max(most, 1) / STEPS;
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    double step = power * Math.ceil(least / power);
    return new Axis(
        label,
        length,
        value -> value / (step * STEPS),
        IntStream.rangeClosed(0, STEPS).mapToObj(i -> tick(i * step)).toList());
  }

  /** From 1 to the last tick, where all larger values lie too. */
  public static Axis logarithmic(String label, int length, List<Integer> ticks) {
    int last = ticks.get(ticks.size() - 1);
    return new Axis(
        label,
        length,
        value -> Math.log(Math.min(value, last)) / Math.log(last),
        ticks.stream().map(Axis::tick).toList());
  }

  /** A row for each name, from the top down. A row's value is its index. */
  public static Axis rows(List<String> names) {
    return new Axis(
        "",
        ROW_HEIGHT * names.size(),
        row -> 1 - (row + 0.5) / names.size(),
        IntStream.range(0, names.size()).mapToObj(i -> new Tick(i, names.get(i))).toList());
  }

  double pixels(double value) {
    return length * share.applyAsDouble(value);
  }

  private static Tick tick(double value) {
    BigDecimal rounded = BigDecimal.valueOf(Math.round(value * 10), 1);
    return new Tick(value, rounded.stripTrailingZeros().toPlainString());
  }
}
