package dev.faultline.benchmarks.speed;

import java.util.List;
import java.util.Locale;

/** Draws CPU ratios as bars on one linear scale, with a group for each subject. */
public final class Chart {
  private static final int WIDTH = 760;
  private static final int BARS_LEFT = 200;
  private static final int LONGEST_BAR = 490;
  private static final int ROW = 22;
  private static final String TITLE = "CPU time as a multiple of a plain JUnit run";

  private final StringBuilder body = new StringBuilder();
  private final double scale;
  private int bottom = 28;

  private Chart(double scale) {
    this.scale = scale;
  }

  /** An SVG image. Bars are medians, and a line across the end of one is its range. */
  public static String of(List<Standing> standings) {
    List<Standing> drawn = standings.stream().filter(each -> each.tool() != Tool.RANK).toList();
    double most = drawn.stream().mapToDouble(each -> each.cpuRatio().max()).max().orElse(1);
    Chart chart = new Chart(LONGEST_BAR / most);
    for (Standing standing : drawn) {
      if (standing.tool() == Tool.PLAIN) {
        chart.heading(standing);
      }
      chart.bar(standing);
    }
    return format(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
        role="img" font-family="sans-serif" font-size="13" fill="#1f2328">
        <title>%3$s</title>
        <rect width="100%%" height="100%%" fill="#ffffff"/>
        <text x="16" y="26" font-size="15" font-weight="bold">%3$s</text>
        %4$s</svg>
        """,
        WIDTH, chart.bottom + 18, TITLE, chart.body);
  }

  private void heading(Standing plain) {
    bottom += ROW + 10;
    String subject = plain.subject().replace("&", "&amp;").replace("<", "&lt;");
    add(
        "<text x=\"16\" y=\"%d\" font-weight=\"bold\">%s, %,d tests</text>",
        bottom, subject, plain.trials().get(0).ran());
  }

  private void bar(Standing standing) {
    bottom += ROW;
    Tool tool = standing.tool();
    Spread ratio = standing.cpuRatio();
    String colour = tool.slices() ? "#0b62c4" : tool == Tool.HIT_ONLY ? "#7db3ee" : "#a8b1ba";
    add(
        "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>",
        BARS_LEFT - 8, bottom, tool.title());
    add(
        "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"16\" fill=\"%s\"/>",
        BARS_LEFT, bottom - 13, ratio.median() * scale, colour);
    double end = BARS_LEFT + ratio.max() * scale;
    add(
        "<path d=\"M%.1f %dH%.1f\" stroke=\"#1f2328\"/>",
        BARS_LEFT + ratio.min() * scale, bottom - 5, end);
    add("<text x=\"%.1f\" y=\"%d\">%.1f×</text>", end + 6, bottom, ratio.median());
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String element, Object... values) {
    body.append(format(element, values)).append('\n');
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }
}
