package dev.faultline.benchmarks;

import dev.faultline.benchmarks.diagnosis.CommitTree;
import dev.faultline.benchmarks.diagnosis.HiddenFaults;
import dev.faultline.benchmarks.diagnosis.HiddenFaults.Ranks;
import dev.faultline.benchmarks.speed.ResultTable;
import dev.faultline.benchmarks.subjects.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "since",
    description =
        "Hides faults in a repository's commits, and ranks them with and without --since.")
final class SinceCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "REPO",
      description = "A Git repository of one module in Maven's layout. Its tests will run.")
  private Path repository;

  @Option(
      names = "--from",
      paramLabel = "REF",
      description = "The newest commit to use (default: ${DEFAULT-VALUE}).")
  private String from = "HEAD";

  @Option(
      names = "--library",
      paramLabel = "COORDINATES",
      split = ",",
      defaultValue = "junit:junit:4.13.2,org.hamcrest:hamcrest-core:1.3",
      description = "What the commits compile against (default: ${DEFAULT-VALUE}).")
  private List<String> libraries = new ArrayList<>();

  @Option(
      names = "--exclude-tests",
      paramLabel = "GLOBS",
      split = ",",
      description = "Test classes to leave out.")
  private List<String> excludedTests = new ArrayList<>();

  @Option(
      names = "--trials",
      paramLabel = "N",
      description = "Faults in changed lines (default: ${DEFAULT-VALUE}).")
  private int trials = 36;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Mixin private WorkOptions work;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Main.positive("--trials", trials);
    Workspace workspace = work.workspace();
    CommitTree tree =
        new CommitTree(repository, workspace.jars(libraries), excludedTests, workspace);
    List<Ranks> all =
        new HiddenFaults(
                tree, workspace, work.javaHome(), seed, spec.commandLine().getErr()::println)
            .measure(from, trials);
    ResultTable table =
        new ResultTable(
            "fault in",
            "commits",
            "trials",
            "first three",
            "with `--since`",
            "first ten",
            "with `--since`");
    row(table, "a changed line", all.stream().filter(Ranks::inCommit).toList());
    row(table, "an old line", all.stream().filter(ranks -> !ranks.inCommit()).toList());
    spec.commandLine().getOut().println(table);
    return 0;
  }

  private static void row(ResultTable table, String name, List<Ranks> trials) {
    table.row(
        name,
        trials.stream().map(Ranks::commit).distinct().count(),
        trials.size(),
        among(trials, Ranks::without, 3),
        among(trials, Ranks::with, 3),
        among(trials, Ranks::without, 10),
        among(trials, Ranks::with, 10));
  }

  private static long among(List<Ranks> trials, ToDoubleFunction<Ranks> rank, int first) {
    return trials.stream().mapToDouble(rank).filter(place -> place <= first).count();
  }
}
