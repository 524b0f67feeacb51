package dev.faultline.cli;

import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.Scope;
import dev.faultline.defects4j.run.Experiment;
import dev.faultline.defects4j.run.Installation;
import dev.faultline.defects4j.run.Java11;
import dev.faultline.defects4j.run.Selection;
import dev.faultline.defects4j.run.Settings;
import dev.faultline.defects4j.run.Shard;
import dev.faultline.defects4j.run.Slurm;
import dev.faultline.defects4j.score.Evaluation;
import dev.faultline.defects4j.score.Scoring;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code faultline defects4j run}. */
@Command(
    name = "run",
    description = "Check out, compile, slice and score bugs. The same call resumes a killed run.")
final class Defects4jRunCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "BUGS",
      arity = "1..*",
      description = "Such as Time, Time:4, Lang:1-20,33 or all.")
  private List<String> selection;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "Where ranks.csv, the summary and each bug's result go.")
  private Path out;

  @Option(
      names = "--d4j-home",
      paramLabel = "DIR",
      description = "The installation. Default: D4J_HOME, or the defects4j on the PATH.")
  private @Nullable Path home;

  @Option(
      names = "--java-home",
      paramLabel = "DIR",
      description = "The JDK 11 for Defects4J and the tests. Default: one that is installed.")
  private @Nullable Path javaHome;

  @Option(
      names = "--work",
      paramLabel = "DIR",
      description = "Keep compiled checkouts here, and reuse them. Default: delete each.")
  private @Nullable Path work;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "For one bug. Default: ${DEFAULT-VALUE}.")
  private int timeLimit = 3600;

  @Option(
      names = "--relevant-tests",
      description = "Run only the test classes that load a class that the fix modifies.")
  private boolean relevantOnly;

  @Option(
      names = "--failed",
      description = "Run only the classes of the failing tests, as 'run --failed' does.")
  private boolean failed;

  @Option(names = "--shard", paramLabel = "I/N", description = "Run part I of N, from 1.")
  private String shard = "1/1";

  @Option(names = "--slurm", description = "Submit a job array, wait for it, and score it.")
  private boolean slurm;

  @Option(names = "--sbatch-arg", paramLabel = "ARG", description = "For sbatch; repeats.")
  private List<String> sbatchArguments = new ArrayList<>();

  @Mixin private ScoringFlags flags;
  @Mixin private Streams streams;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!slurm && !sbatchArguments.isEmpty()) {
      throw new InputException("--sbatch-arg needs --slurm");
    }
    if (failed && relevantOnly) {
      throw new InputException("give either --failed or --relevant-tests, not both");
    }
    Scope scope = failed ? Scope.FAILED : relevantOnly ? Scope.RELEVANT : Scope.ALL;
    Scoring scoring = flags.scoring();
    Installation installation = Installation.find(home, System.getenv());
    List<Bug> bugs = Shard.parse(shard).of(Selection.of(selection, installation));
    if (bugs.isEmpty()) {
      report("Shard " + shard + " has no bugs");
      return 0;
    }
    Path java = Java11.find(javaHome, System.getenv());
    Settings settings =
        new Settings(installation, java, out, work, Duration.ofSeconds(timeLimit), scope);
    if (slurm) {
      Slurm.run(settings, bugs, sbatchArguments, this::report);
    } else {
      new Experiment(settings, this::report).run(bugs);
    }
    streams.out().print(Evaluation.write(List.of(out), scoring, out));
    return 0;
  }

  private void report(String progress) {
    streams.err().println(PlainText.lines(progress));
  }
}
