package dev.faultline.report.plot;

import dev.faultline.report.plot.Plot.Point;
import dev.faultline.report.plot.Plot.Series;
import dev.faultline.report.terminal.PlainText;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Draws a plot, dark on white. A page that holds it can restyle its classes. */
public final class Svg {
  /** Okabe and Ito's colours, which people with colour blindness can tell apart. */
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00");

  private static final int TOP = 56;
  private static final int MARGIN = 50;

  /** Generous, since text is not measured. */
  private static final int LETTER_WIDTH = 7;

  private final StringBuilder svg = new StringBuilder();
  private final Plot plot;
  private final int left;
  private final int bottom;

  private Svg(Plot plot) {
    this.plot = plot;
    int letters = plot.up().ticks().stream().mapToInt(t -> t.label().length()).max().orElse(0);
    left = 40 + LETTER_WIDTH * letters;
    bottom = TOP + plot.up().length();
  }

  public static String of(Plot plot) {
    Svg picture = new Svg(plot);
    picture.frame();
    picture.axes();
    picture.series();
    return picture.svg + "</svg>\n";
  }

  private void frame() {
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'"
            + " role='img' font-family='sans-serif' font-size='13' fill='#1f2328'>",
        left + plot.across().length() + MARGIN, bottom + MARGIN);
    add("<title>%s</title>", text(plot.title()));
    add("<rect class='paper' width='100%%' height='100%%' fill='white'/>");
    add("<text class='title' x='16' y='22' font-weight='bold'>%s</text>", text(plot.title()));
  }

  private void axes() {
    Axis across = plot.across();
    Axis up = plot.up();
    for (Axis.Tick tick : across.ticks()) {
      double x = left + across.pixels(tick.value());
      add("<path class='grid' d='M%.1f %dV%d' stroke='#ddd'/>", x, TOP, bottom);
      label(x, bottom + 14, "middle", tick.label());
    }
    for (Axis.Tick tick : up.ticks()) {
      double y = bottom - up.pixels(tick.value());
      if (!up.label().isEmpty()) {
        add("<path class='grid' d='M%d %.1fh%d' stroke='#ddd'/>", left, y, across.length());
      }
      label(left - 8, y, "end", tick.label());
    }
    label(left + across.length() / 2.0, bottom + 36, "middle", across.label());
    add("<g transform='translate(16 %d) rotate(-90)'>", TOP + up.length() / 2);
    label(0, 0, "middle", up.label());
    add("</g>");
  }

  private void series() {
    int named = 0;
    int legend = 22;
    for (Series series : plot.series()) {
      String colour = "#444";
      if (!series.name().isEmpty()) {
        colour = COLOURS.get(named++ % COLOURS.size());
        add("<path d='M%d 40h12' stroke='%s' stroke-width='8'/>", legend - 6, colour);
        label(legend + 11, 40, "start", series.name());
        legend += 32 + LETTER_WIDTH * series.name().length();
      }
      marks(series, colour);
    }
  }

  private void marks(Series series, String colour) {
    List<Point> points = series.points();
    switch (series.mark()) {
      case LINE ->
          add(
              "<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>",
              points.stream()
                  .map(point -> String.format(Locale.ROOT, "%.1f,%.1f", x(point), y(point)))
                  .collect(Collectors.joining(" ")),
              colour);
      case DOTS -> points.forEach(point -> dot(point, points.size() > 200 ? 2 : 4, colour));
      case BARS ->
          points.forEach(
              point ->
                  add(
                      "<rect x='%d' y='%.1f' width='%.1f' height='16' fill='%s'/>",
                      left, y(point) - 8, x(point) - left, colour));
      case LABELS -> points.forEach(point -> label(x(point) + 6, y(point), "start", point.label()));
    }
  }

  private void dot(Point point, int radius, String colour) {
    String tooltip = point.label().isEmpty() ? "" : "<title>" + text(point.label()) + "</title>";
    add(
        "<circle cx='%.1f' cy='%.1f' r='%d' fill='%s' opacity='.6'>%s</circle>",
        x(point), y(point), radius, colour, tooltip);
  }

  private void label(double x, double middle, String anchor, String label) {
    add("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>", x, middle + 4, anchor, text(label));
  }

  private double x(Point point) {
    return left + plot.across().pixels(point.x());
  }

  private double y(Point point) {
    return bottom - plot.up().pixels(point.y());
  }

  private static String text(String text) {
    return PlainText.line(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}
