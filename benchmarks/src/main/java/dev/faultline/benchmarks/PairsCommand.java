package dev.faultline.benchmarks;

import dev.faultline.benchmarks.diagnosis.FaultPairs;
import dev.faultline.benchmarks.speed.ResultTable;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "pairs",
    description = "Seeds two faults at once, and checks that each leads its own group of failures.")
final class PairsCommand implements Callable<Integer> {
  private static final List<String> SUBJECTS = List.of("commons-cli", "commons-codec-sample");

  @Spec private CommandSpec spec;

  @Option(
      names = "--faults",
      paramLabel = "N",
      description = "Single faults per subject (default: ${DEFAULT-VALUE}).")
  private int faults = 40;

  @Option(
      names = "--pairs",
      paramLabel = "N",
      description = "Pairs of them per subject (default: ${DEFAULT-VALUE}).")
  private int pairs = 50;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Mixin private WorkOptions work;
  @Mixin private SubjectOptions subjects;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Main.positive("--faults", faults);
    Main.positive("--pairs", pairs);
    Workspace workspace = work.workspace();
    ResultTable table =
        new ResultTable(
            "subject",
            "single faults",
            "split",
            "pairs",
            "both in the first three: alone",
            "in one ranking",
            "in their own groups");
    FaultPairs.Outcomes all = new FaultPairs.Outcomes(0, 0, 0, 0, 0, 0);
    for (Subject subject : subjects.prepare(workspace, SUBJECTS)) {
      FaultPairs.Outcomes found =
          new FaultPairs(
                  subject, workspace, work.javaHome(), seed, spec.commandLine().getErr()::println)
              .measure(faults, pairs);
      row(table, subject.name(), found);
      all = all.plus(found);
    }
    row(table, "all", all);
    spec.commandLine().getOut().println(table);
    return 0;
  }

  private static void row(ResultTable table, String name, FaultPairs.Outcomes found) {
    table.row(
        name,
        found.singles(),
        found.split(),
        found.pairs(),
        found.alone(),
        found.ungrouped(),
        found.grouped());
  }
}
