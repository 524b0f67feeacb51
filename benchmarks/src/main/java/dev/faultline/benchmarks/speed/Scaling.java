package dev.faultline.benchmarks.speed;

import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Checks that Faultline's cost grows in proportion to the tests, and to the events of each. */
public final class Scaling {
  private static final int FACTOR = 10;

  private record Size(String name, int tests, int postings, List<Trial> trials) {}

  private Scaling() {}

  /** Runs the three sizes in rounds, and returns a Markdown table. */
  public static String run(
      Setup setup, int tests, int postings, int rounds, Consumer<String> progress)
      throws IOException, InterruptedException {
    Workload workload = Workload.compile(setup.workspace());
    List<Size> sizes =
        List.of(
            new Size("base", tests, postings, new ArrayList<>()),
            new Size("ten times the tests", FACTOR * tests, postings, new ArrayList<>()),
            new Size("ten times the events", tests, FACTOR * postings, new ArrayList<>()));
    for (int round = 1; round <= rounds; round++) {
      for (Size size : sizes) {
        progress.accept("round " + round + " of " + rounds + ", " + size.name());
        Subject subject = workload.sized(size.tests(), size.postings());
        size.trials().add(new FaultlineTrials(setup, subject).full());
      }
    }
    ResultTable table =
        new ResultTable(
            "size", "tests", "postings", "CPU s", "CPU × base", "wall × base", "approximate");
    for (Size size : sizes) {
      Standing standing =
          new Standing(size.name(), Tool.FAULTLINE, size.trials(), sizes.get(0).trials());
      Trial first = size.trials().get(0);
      table.row(
          size.name(),
          first.ran(),
          size.postings(),
          ResultTable.decimal(standing.spread(trial -> trial.usage().cpuSeconds()).median()),
          standing.cpuRatio(),
          standing.wallRatio(),
          ResultTable.percent(Objects.requireNonNull(first.sizes()).approximate()));
    }
    return table.toString();
  }
}
