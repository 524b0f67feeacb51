package dev.faultline.benchmarks.speed;

import java.util.Locale;
import java.util.stream.DoubleStream;

/** The median and the range of repeated measurements. */
public record Spread(double median, double min, double max) {
  /** Needs at least one value. */
  public static Spread of(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    int last = sorted.length - 1;
    return new Spread((sorted[last / 2] + sorted[(last + 1) / 2]) / 2, sorted[0], sorted[last]);
  }

  @Override
  public String toString() {
    String format = min == max ? "%.2f" : "%.2f (%.2f to %.2f)";
    return String.format(Locale.ROOT, format, median, min, max);
  }
}
