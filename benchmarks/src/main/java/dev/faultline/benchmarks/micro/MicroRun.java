package dev.faultline.benchmarks.micro;

import dev.faultline.benchmarks.process.Meter;
import dev.faultline.benchmarks.process.PlainTests;
import dev.faultline.benchmarks.speed.ResultTable;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.benchmarks.subjects.Workload;
import dev.faultline.benchmarks.subjects.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the JMH benchmarks, each in forks with their own agent options. */
public final class MicroRun {
  private final Workspace workspace;
  private final Path agent;
  private final int forks;
  private final ResultTable table = new ResultTable("what", "ns per posting", "error, 99.9%");

  public MicroRun(Workspace workspace, Path agent, int forks) {
    this.workspace = workspace;
    this.agent = agent;
    this.forks = forks;
  }

  /** Returns a Markdown table. */
  public String run(Path javaHome) throws IOException, InterruptedException, RunnerException {
    Subject subject =
        Workload.compile(workspace).sized(AnalysisBenchmark.TESTS, AnalysisBenchmark.POSTINGS);
    Path scratch = workspace.fresh("micro");
    Path traces = scratch.resolve("traces");
    String classes = "-D" + ProbeBenchmark.CLASSES + "=" + subject.classes();
    String traced = "-D" + ProbeBenchmark.TRACED + "=true";
    String probes = "-javaagent:" + agent + "=include=ledger.*,out=";

    measure("no agent", ProbeBenchmark.class, 30, classes);
    measure(
        "probes, hit only",
        ProbeBenchmark.class,
        30,
        classes,
        traced,
        probes + traces + ",mode=hit");
    measure(
        "probes, past the budget",
        ProbeBenchmark.class,
        30,
        classes,
        traced,
        probes + traces + ",budget=1000");
    measure("probes, recording", ProbeBenchmark.class, 30, classes, traced, probes + traces);
    Trees.fresh(traces);

    Subject recorded = subject.plusJvmArgs(List.of(probes + scratch.resolve("recorded")));
    new Meter(scratch, scratch, file -> false)
        .run(new PlainTests(recorded, scratch).command(javaHome), Map.of());
    // The launcher's choice of compiler, so that the figure is the one that users get.
    measure(
        "analysis",
        AnalysisBenchmark.class,
        5,
        classes,
        "-D" + AnalysisBenchmark.SCRATCH + "=" + scratch,
        "-XX:TieredStopAtLevel=1");
    return table.toString();
  }

  private void measure(String title, Class<?> benchmark, int iterations, String... jvmArgs)
      throws RunnerException, IOException {
    List<String> flags = new ArrayList<>(List.of(jvmArgs));
    flags.add("-XX:+UseSerialGC");
    Result<?> result =
        new Runner(
                new OptionsBuilder()
                    .include(benchmark.getName())
                    .mode(Mode.SingleShotTime)
                    .timeUnit(TimeUnit.NANOSECONDS)
                    .warmupIterations(iterations)
                    .measurementIterations(iterations)
                    .forks(forks)
                    .jvmArgs(flags.toArray(String[]::new))
                    .shouldFailOnError(true)
                    .output(workspace.kept("micro").resolve("jmh.log").toString())
                    .build())
            .runSingle()
            .getPrimaryResult();
    table.row(
        title, ResultTable.decimal(result.getScore()), ResultTable.decimal(result.getScoreError()));
  }
}
