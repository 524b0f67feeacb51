package dev.faultline.benchmarks.studies;

import dev.faultline.benchmarks.speed.ResultTable;
import dev.faultline.benchmarks.speed.Setup;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.studies.mutation.PitReport;
import dev.faultline.studies.mutation.ProjectStudy;
import dev.faultline.studies.prioritize.Strategy;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The CPU time of def-use coverage and of each study, beside the run that it must not outgrow. */
public final class StudyCosts {
  private static final String PLAIN = "plain test run";
  private static final String WITHOUT = "run --no-def-use";

  private final Map<String, List<Double>> seconds = new LinkedHashMap<>();

  private StudyCosts() {}

  /** The table of medians. Without PIT's report, pseudo suites are left out. */
  public static String run(
      Setup setup, Subject subject, @Nullable Path mutations, int rounds, boolean hitOnly)
      throws IOException, InterruptedException {
    Runs runs = new Runs(setup, subject);
    Path out = setup.workspace().fresh("results/studies/" + subject.name());
    StudyCosts costs = new StudyCosts();
    for (int round = 0; round < rounds; round++) {
      costs.add(PLAIN, runs.plain().cpuSeconds());
      if (hitOnly) {
        costs.add("run --hit-only", runs.faultline(out, "--hit-only", "--no-report").cpuSeconds());
      } else {
        costs.add(WITHOUT, runs.faultline(out, "--no-def-use").cpuSeconds());
        costs.add("run", runs.faultline(out).cpuSeconds());
      }
      for (Strategy strategy : Strategy.values()) {
        for (String command : List.of("prioritize", "reduce")) {
          costs.add(
              command + " --strategy " + strategy,
              runs.command(List.of(command, out.toString(), "--strategy=" + strategy))
                  .cpuSeconds());
        }
      }
    }
    Result result = ResultStore.read(out);
    if (mutations != null) {
      costs.add("1,000 pseudo suites", pseudoSuites(result, PitReport.read(mutations)));
    }
    return subject.name() + ", " + result.rows().size() + " tests\n\n" + costs.table();
  }

  /** Once, in a JVM that is still cold, with the statistics: 100 for each of the ten samplings. */
  private static double pseudoSuites(Result result, PitReport report) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = threads.getCurrentThreadCpuTime();
    ProjectStudy.of("", result, report, 100, 1);
    return (threads.getCurrentThreadCpuTime() - start) / 1e9;
  }

  private void add(String what, double cpu) {
    seconds.computeIfAbsent(what, unseen -> new ArrayList<>()).add(cpu);
  }

  private String table() {
    ResultTable table = new ResultTable("what", "CPU, s", "ratio", "to");
    for (String what : seconds.keySet()) {
      String base = what.equals("run") ? WITHOUT : PLAIN;
      table.row(what, twoPlaces(median(what)), twoPlaces(median(what) / median(base)), base);
    }
    return table.toString();
  }

  private double median(String what) {
    List<Double> sorted = seconds.getOrDefault(what, List.of()).stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  private static String twoPlaces(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
