package dev.faultline.benchmarks;

import dev.faultline.benchmarks.mutation.SeededFault;
import dev.faultline.benchmarks.speed.Chart;
import dev.faultline.benchmarks.speed.Race;
import dev.faultline.benchmarks.speed.Setup;
import dev.faultline.benchmarks.speed.SpeedTable;
import dev.faultline.benchmarks.speed.Standing;
import dev.faultline.benchmarks.speed.Tool;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "speed", description = "Times Faultline beside plain JUnit, JaCoCo and GZoltar.")
final class SpeedCommand implements Callable<Integer> {
  private static final List<String> SUBJECTS =
      List.of("commons-cli", "commons-collections4", "commons-lang3", "commons-math3-sample");

  @Spec private CommandSpec spec;

  @Option(
      names = "--tools",
      paramLabel = "TOOL",
      split = ",",
      description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
  private List<Tool> tools = new ArrayList<>();

  @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int rounds = 3;

  @Option(
      names = "--faultline-arg",
      paramLabel = "ARG",
      description = "A further argument of the runs that slice; repeats.")
  private List<String> faultlineArgs = new ArrayList<>();

  @Option(
      names = "--fault",
      paramLabel = "CLASS:LINE",
      description = "Seeds a fault there, so that --failed and --focus have a failure to explain.")
  private @Nullable String fault;

  @Option(
      names = "--earlier",
      paramLabel = "LAUNCHER",
      description = "The bin/faultline of another version, to time beside this one.")
  private @Nullable Path earlier;

  @Mixin private WorkOptions work;
  @Mixin private SubjectOptions subjects;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Main.positive("--rounds", rounds);
    PrintWriter err = spec.commandLine().getErr();
    if (earlier == null
        ? tools.contains(Tool.EARLIER)
        : !(Files.isRegularFile(earlier) && Files.isExecutable(earlier))) {
      throw new InputException("--earlier has to name the bin/faultline of another version.");
    }
    Setup setup = work.setup(faultlineArgs);
    setup = earlier == null ? setup : setup.withEarlier(earlier.toAbsolutePath());
    Path table = setup.workspace().kept("results").resolve("speed.md");
    Path chart = table.resolveSibling("speed.svg");
    List<Standing> standings = new ArrayList<>();
    for (Subject subject : subjects.prepare(setup.workspace(), SUBJECTS)) {
      Race race =
          new Race(
              setup,
              fault == null ? subject : SeededFault.in(subject, fault, setup.workspace()),
              err::println);
      standings.addAll(race.run(tools.isEmpty() ? List.of(Tool.values()) : tools, rounds));
      // After each subject, so that a later failure loses no measurement.
      Files.writeString(table, SpeedTable.of(standings));
      Files.writeString(chart, Chart.of(standings));
    }
    spec.commandLine().getOut().println(SpeedTable.of(standings));
    err.println("Wrote " + table + " and " + chart);
    return 0;
  }
}
