package dev.faultline.benchmarks.speed;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** The standings as Markdown: one table of costs, and one of slice sizes. */
public final class SpeedTable {
  private SpeedTable() {}

  public static String of(List<Standing> standings) {
    ResultTable costs =
        new ResultTable(
            "subject",
            "tool",
            "CPU s",
            "CPU × plain",
            "wall × plain",
            "peak memory MB",
            "peak trace MB",
            "result MB",
            "outcomes");
    ResultTable slices =
        new ResultTable("subject", "tests", "p, slice", "p, relevant", "approximate");
    String lastSliced = "";
    for (Standing standing : standings) {
      int differences = standing.differences();
      costs.row(
          standing.subject(),
          standing.tool().title(),
          ResultTable.decimal(standing.spread(trial -> trial.usage().cpuSeconds()).median()),
          standing.cpuRatio(),
          standing.wallRatio(),
          megabytes(standing, "%.0f", trial -> trial.usage().memoryBytes()),
          megabytes(standing, "%.1f", trial -> trial.usage().diskBytes()),
          megabytes(standing, "%.2f", Trial::resultBytes),
          differences == 0 ? "equal" : differences + " differ");
      Trial first = standing.trials().get(0);
      SliceSizes sizes = first.sizes();
      if (sizes != null && !standing.subject().equals(lastSliced)) {
        lastSliced = standing.subject();
        slices.row(
            standing.subject(),
            first.ran(),
            ResultTable.percent(sizes.slice()),
            ResultTable.percent(sizes.relevant()),
            ResultTable.percent(sizes.approximate()));
      }
    }
    return lastSliced.isEmpty() ? costs.toString() : costs + "\n" + slices;
  }

  private static String megabytes(Standing standing, String format, ToDoubleFunction<Trial> bytes) {
    double most = standing.spread(bytes).max();
    return most == 0 ? "" : String.format(Locale.ROOT, format, most / 1e6);
  }
}
