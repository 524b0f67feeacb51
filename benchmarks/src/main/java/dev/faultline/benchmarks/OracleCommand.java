package dev.faultline.benchmarks;

import dev.faultline.benchmarks.oracle.Oracle;
import dev.faultline.benchmarks.oracle.Report;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "oracle",
    description = "Seeds one-line faults, and checks that the failing tests' rows keep them.")
final class OracleCommand implements Callable<Integer> {
  private static final List<String> SUBJECTS =
      List.of(
          "commons-cli",
          "commons-codec-sample",
          "commons-collections4-sample",
          "commons-io-sample",
          "httpcore-sample");

  @Spec private CommandSpec spec;

  @Option(
      names = "--faults",
      paramLabel = "N",
      description = "Detected faults per subject, with earlier runs' (default: ${DEFAULT-VALUE}).")
  private int faults = 180;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Option(
      names = "--replay",
      paramLabel = "misses|detected",
      description = "Run these earlier mutants again, and no new ones.")
  private Oracle.@Nullable Replay replay;

  @Option(
      names = "--mutant",
      paramLabel = "ID",
      description = "Run only this one, and keep its result.")
  private @Nullable String mutant;

  @Option(
      names = "--ranks",
      description =
          "Run each fault by itself with all its tests, to rank it. Several times slower.")
  private boolean ranks;

  @Mixin private WorkOptions work;
  @Mixin private SubjectOptions subjects;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Main.positive("--faults", faults);
    Workspace workspace = work.workspace();
    List<Subject> chosen = subjects.prepare(workspace, SUBJECTS);
    if (mutant != null && (chosen.size() > 1 || replay != null)) {
      throw new InputException("--mutant goes with one subject, and without --replay.");
    }
    List<Report> reports = new ArrayList<>();
    for (Subject subject : chosen) {
      Oracle oracle =
          new Oracle(
              subject, workspace, work.javaHome(), seed, spec.commandLine().getErr()::println);
      if (replay != null) {
        oracle.replay(replay);
      } else if (mutant == null && ranks) {
        oracle.rank(faults);
      } else if (mutant == null) {
        oracle.detect(faults);
      }
      reports.add(mutant == null ? oracle.report() : oracle.inspect(mutant));
    }
    spec.commandLine().getOut().println(Report.format(reports));
    return 0;
  }
}
