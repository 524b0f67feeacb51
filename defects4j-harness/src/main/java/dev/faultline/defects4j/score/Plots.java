package dev.faultline.defects4j.score;

import dev.faultline.report.plot.Axis;
import dev.faultline.report.plot.Plot;
import dev.faultline.report.plot.Plot.Mark;
import dev.faultline.report.plot.Plot.Point;
import dev.faultline.report.plot.Plot.Series;
import dev.faultline.report.plot.Svg;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The experiment's plots, as SVG. Ranks lie on a logarithmic axis from 1 to 1,000. */
final class Plots {
  private static final int SIDE = 380;
  private static final int LAST_RANK = 1000;
  private static final List<Integer> TICKS = List.of(1, 3, 5, 10, 30, 100, 300, LAST_RANK);

  private Plots() {}

  /** For each spectrum under Ochiai, the share of bugs found within the first N lines. */
  static String topN(Sample sample) {
    return Svg.of(
        new Plot(
            "Bugs found within N lines",
            ranks("lines read (Ochiai)"),
            Axis.linear("bugs found, %", SIDE, 100),
            Stream.of(Evidence.values()).map(evidence -> found(sample, evidence)).toList()));
  }

  private static Series found(Sample sample, Evidence evidence) {
    double[] ranks =
        sample
            .ranks(new Technique(evidence, Formula.OCHIAI))
            .filter(rank -> rank <= LAST_RANK)
            .sorted()
            .toArray();
    List<Point> steps = new ArrayList<>(List.of(new Point(1, 0)));
    double percent = 0;
    for (double rank : ranks) {
      steps.add(new Point(rank, percent));
      percent += 100.0 / sample.size();
      steps.add(new Point(rank, percent));
    }
    steps.add(new Point(LAST_RANK, percent));
    return new Series(evidence.toString(), Mark.LINE, steps);
  }

  /** One dot a bug: below the diagonal where this spectrum beats coverage. */
  static String againstHit(Sample sample, Evidence evidence) {
    Technique technique = new Technique(evidence, Formula.OCHIAI);
    List<Point> bugs = new ArrayList<>();
    for (BugScore bug : sample.bugs()) {
      double byHit = bug.rank(technique.baseline(), sample.ties());
      bugs.add(new Point(byHit, bug.rank(technique, sample.ties()), bug.bug().toString()));
    }
    List<Point> diagonal = List.of(new Point(1, 1), new Point(LAST_RANK, LAST_RANK));
    return Svg.of(
        new Plot(
            evidence + " against hit",
            ranks("rank by hit (Ochiai; not found is at the edge)"),
            ranks("rank by " + evidence),
            List.of(new Series("", Mark.LINE, diagonal), new Series("a bug", Mark.DOTS, bugs))));
  }

  private static Axis ranks(String label) {
    return Axis.logarithmic(label, SIDE, TICKS);
  }
}
