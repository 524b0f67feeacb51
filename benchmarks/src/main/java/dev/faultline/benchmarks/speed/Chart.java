package dev.faultline.benchmarks.speed;

import dev.faultline.report.plot.Axis;
import dev.faultline.report.plot.Plot;
import dev.faultline.report.plot.Plot.Mark;
import dev.faultline.report.plot.Plot.Point;
import dev.faultline.report.plot.Plot.Series;
import dev.faultline.report.plot.Svg;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Draws CPU ratios as bars on one linear scale, with a group for each subject. */
public final class Chart {
  private static final int LONGEST_BAR = 460;

  private Chart() {}

  /** An SVG image. Bars are medians, and a line across the end of one is its range. */
  public static String of(List<Standing> standings) {
    List<String> rows = new ArrayList<>();
    Map<String, List<Point>> bars = new TreeMap<>();
    List<Series> ranges = new ArrayList<>();
    List<Point> labels = new ArrayList<>();
    for (Standing standing : standings) {
      Tool tool = standing.tool();
      if (tool == Tool.PLAIN) {
        long tests = standing.trials().get(0).ran();
        rows.add(String.format(Locale.ROOT, "%s, %,d tests:", standing.subject(), tests));
      }
      if (tool != Tool.RANK) {
        Spread ratio = standing.cpuRatio();
        int row = rows.size();
        rows.add(tool.title());
        bars.computeIfAbsent(tool.slices() ? "with slices" : "without", name -> new ArrayList<>())
            .add(new Point(ratio.median(), row));
        Point end =
            new Point(ratio.max(), row, String.format(Locale.ROOT, "%.1f×", ratio.median()));
        ranges.add(new Series("", Mark.LINE, List.of(new Point(ratio.min(), row), end)));
        labels.add(end);
      }
    }
    List<Series> series = new ArrayList<>();
    bars.forEach((name, points) -> series.add(new Series(name, Mark.BARS, points)));
    series.addAll(ranges);
    series.add(new Series("", Mark.LABELS, labels));
    double most = labels.stream().mapToDouble(Point::x).max().orElse(1);
    return Svg.of(
        new Plot(
            "CPU time as a multiple of a plain JUnit run",
            Axis.linear("", LONGEST_BAR, most),
            Axis.rows(rows),
            series));
  }
}
