package dev.faultline.report.studies;

import java.util.List;

/** A scatter plot of one or two series, with what its axes measure. */
public record Plot(String title, String across, String up, List<Series> series) {
  /** Points by their coordinates. */
  public record Series(String name, List<Double> x, List<Double> y) {}
}
