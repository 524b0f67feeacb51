package dev.faultline.defects4j.score;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Formula;
import java.util.List;
import java.util.Locale;

/** The experiment's plots, as SVG. Ranks lie on a logarithmic axis from 1 to 1,000. */
final class Plots {
  private static final int LEFT = 70;
  private static final int TOP = 20;
  private static final int SIDE = 380;
  private static final int BOTTOM = TOP + SIDE;
  private static final int LAST_RANK = 1000;
  private static final List<Integer> TICKS = List.of(1, 3, 5, 10, 30, 100, 300, LAST_RANK);

  /** Okabe and Ito's colours, which people with colour blindness can tell apart. */
  private static final List<String> COLOURS =
      List.of("#d55e00", "#0072b2", "#009e73", "#000000", "#cc79a7");

  private final StringBuilder svg = new StringBuilder();

  private Plots(String title, String xLabel, String yLabel) {
    add("<svg xmlns='http://www.w3.org/2000/svg' width='570' height='460' viewBox='0 0 570 460'");
    add(" font-family='sans-serif' font-size='13' role='img'><title>%s</title>", title);
    add("<rect width='570' height='460' fill='white'/>");
    add("<text x='%d' y='%d' text-anchor='middle'>%s</text>", LEFT + SIDE / 2, BOTTOM + 42, xLabel);
    add("<text transform='translate(20 %d) rotate(-90)' text-anchor='middle'>", TOP + SIDE / 2);
    add("%s</text>", yLabel);
    for (int tick : TICKS) {
      double x = LEFT + along(tick);
      add("<path d='M%.1f %dV%d' stroke='#ddd'/>", x, TOP, BOTTOM);
      add("<text x='%.1f' y='%d' text-anchor='middle'>%d</text>", x, BOTTOM + 18, tick);
    }
  }

  /** For each spectrum under Ochiai, the share of bugs found within the first N lines. */
  static String topN(Sample sample) {
    Plots plot = new Plots("Bugs found within N lines", "lines read (Ochiai)", "bugs found");
    for (int percent = 0; percent <= 100; percent += 20) {
      plot.level(SIDE * percent / 100.0, percent + "%");
    }
    int series = 0;
    for (Evidence evidence : Evidence.values()) {
      String colour = COLOURS.get(series++ % COLOURS.size());
      double[] ranks =
          sample
              .ranks(new Technique(evidence, Formula.OCHIAI))
              .filter(rank -> rank <= LAST_RANK)
              .sorted()
              .toArray();
      plot.add("<path fill='none' stroke='%s' stroke-width='2' d='M%d %d", colour, LEFT, BOTTOM);
      for (int i = 0; i < ranks.length; i++) {
        plot.add("H%.1fV%.1f", LEFT + along(ranks[i]), BOTTOM - SIDE * (i + 1.0) / sample.size());
      }
      plot.add("H%d'/>", LEFT + SIDE);
      plot.add("<text x='%d' y='%d' fill='%s'>", LEFT + SIDE + 16, TOP + 20 * series, colour);
      plot.add("%s</text>", evidence);
    }
    return plot.finish();
  }

  /** One dot a bug: below the diagonal where this spectrum beats coverage. */
  static String againstHit(Sample sample, Evidence evidence) {
    Plots plot =
        new Plots(
            evidence + " against hit",
            "rank by hit (Ochiai; not found is at the edge)",
            "rank by " + evidence);
    TICKS.forEach(tick -> plot.level(along(tick), tick.toString()));
    plot.add("<path d='M%d %dL%d %d' stroke='#666'/>", LEFT, BOTTOM, LEFT + SIDE, TOP);
    Technique technique = new Technique(evidence, Formula.OCHIAI);
    for (BugScore bug : sample.bugs()) {
      plot.add(
          "<circle cx='%.1f' cy='%.1f' r='4' fill='%s' opacity='.6'><title>%s</title></circle>",
          LEFT + along(bug.rank(technique.baseline(), sample.ties())),
          BOTTOM - along(bug.rank(technique, sample.ties())),
          COLOURS.get(1),
          bug.bug());
    }
    return plot.finish();
  }

  private void level(double height, String label) {
    add("<path d='M%d %.1fh%d' stroke='#ddd'/>", LEFT, BOTTOM - height, SIDE);
    add("<text x='%d' y='%.1f' text-anchor='end'>%s</text>", LEFT - 8, BOTTOM - height + 4, label);
  }

  private static double along(double rank) {
    return SIDE * Math.log(Math.min(rank, LAST_RANK)) / Math.log(LAST_RANK);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values));
  }

  private String finish() {
    return svg + "</svg>\n";
  }
}
