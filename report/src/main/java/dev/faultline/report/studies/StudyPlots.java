package dev.faultline.report.studies;

import dev.faultline.report.plot.Axis;
import dev.faultline.report.plot.Plot;
import dev.faultline.report.plot.Plot.Mark;
import dev.faultline.report.plot.Plot.Point;
import dev.faultline.report.plot.Plot.Series;
import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.studies.mutation.Augmentation;
import dev.faultline.studies.mutation.MutationStudy;
import dev.faultline.studies.mutation.ProjectStudy;
import dev.faultline.studies.mutation.Suites;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The pictures of a mutation study. Line coverage stands in each as the measure to beat. */
final class StudyPlots {
  private static final String KILLED = "mutants killed, %";

  private StudyPlots() {}

  static List<Plot> of(MutationStudy study) {
    List<Plot> plots = new ArrayList<>();
    for (ProjectStudy project : study.projects()) {
      String prefix = study.projects().size() > 1 ? project.name() + ": " : "";
      Set<CoverageCriterion> measured = project.scatter().coverage().keySet();
      for (CoverageCriterion criterion : measured) {
        if (criterion != CoverageCriterion.LINE || measured.size() == 1) {
          plots.add(scatter(prefix + "Pseudo suites, " + criterion, project.scatter(), criterion));
        }
      }
      plots.add(
          plot(
              prefix + "Augmentation",
              "tests kept",
              project.augmentation().stream()
                  .filter(run -> shown(run.criterion(), CoverageCriterion.CHECKED))
                  .map(StudyPlots::growth)
                  .toList()));
    }
    if (study.projects().size() > 1) {
      plots.add(scatter("Original suites", study.originalSuites(), CoverageCriterion.CHECKED));
    }
    return plots;
  }

  private static Plot scatter(String title, Suites suites, CoverageCriterion criterion) {
    return plot(
        title,
        "coverage, %",
        suites.coverage().entrySet().stream()
            .filter(each -> shown(each.getKey(), criterion))
            .map(each -> dots(each.getKey(), each.getValue(), suites.killed()))
            .toList());
  }

  private static Plot plot(String title, String across, List<Series> series) {
    double most =
        series.stream()
            .flatMap(each -> each.points().stream())
            .mapToDouble(Point::x)
            .max()
            .orElse(1);
    return new Plot(title, Axis.linear(across, 360, most), Axis.linear(KILLED, 260, 100), series);
  }

  private static Series dots(CoverageCriterion criterion, List<Double> x, List<Double> y) {
    return new Series(
        criterion.toString(),
        Mark.DOTS,
        IntStream.range(0, x.size()).mapToObj(i -> new Point(x.get(i), y.get(i))).toList());
  }

  private static Series growth(Augmentation run) {
    return dots(
        run.criterion(),
        IntStream.rangeClosed(1, run.killed().size()).asDoubleStream().boxed().toList(),
        run.killed());
  }

  private static boolean shown(CoverageCriterion criterion, CoverageCriterion besideLines) {
    return criterion == CoverageCriterion.LINE || criterion == besideLines;
  }
}
