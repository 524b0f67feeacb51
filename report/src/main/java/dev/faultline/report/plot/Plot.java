package dev.faultline.report.plot;

import java.util.List;

/** What a picture shows. {@link Svg} draws it. */
public record Plot(String title, Axis across, Axis up, List<Series> series) {
  /** How a series is drawn. */
  public enum Mark {
    DOTS,
    LINE,
    /** From the left edge to each point. */
    BARS,
    /** Each point's label, to its right. */
    LABELS
  }

  /** Points drawn alike. A series without a name is a guide, and is not in the legend. */
  public record Series(String name, Mark mark, List<Point> points) {}

  /** A place in the units of the axes. A dot's label is its tooltip. */
  public record Point(double x, double y, String label) {
    public Point(double x, double y) {
      this(x, y, "");
    }
  }
}
