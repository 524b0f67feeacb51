package dev.faultline.cli;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.report.terminal.Census;
import dev.faultline.report.terminal.RunSummary;
import dev.faultline.report.terminal.Style;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "run",
    description = "Runs the tests, slices them, and ranks the suspects.",
    customSynopsis = {
      "faultline run [PROJECT_DIR] [OPTIONS]",
      "   or: faultline run --classes PATHS --test-classes PATHS [--classpath PATHS] [OPTIONS]",
      "   or: faultline run [PROJECT_DIR] [OPTIONS] -- COMMAND..."
    },
    sortOptions = false)
final class RunCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PROJECT_DIR",
      description = "A Maven or Gradle project (default: the working directory).")
  private List<String> words = new ArrayList<>();

  @Mixin private ResultOptions destination;
  @Mixin private SubjectOptions subject;

  @Option(
      names = "--tests",
      paramLabel = "GLOBS",
      description =
          "The tests to run: comma-separated globs on pkg.Class or pkg.Class#method, or @FILE with one a line, run in that order.")
  private List<String> tests = new ArrayList<>();

  @Option(names = "--exclude-tests", paramLabel = "GLOBS", description = "The tests to leave out.")
  private List<String> excludeTests = new ArrayList<>();

  @Option(
      names = {"-pl", "--projects"},
      paramLabel = "MODULES",
      split = ",",
      hideParamSyntax = true,
      description =
          "The modules to run, as for Maven: directories or :names, and !NAME to leave out.")
  private List<String> modules = new ArrayList<>();

  @Option(
      names = {"-am", "--also-make"},
      description = "With -pl, also the modules that those depend on.")
  private boolean alsoMake;

  @Option(names = "--java-home", paramLabel = "DIR", description = "The JVM that runs the tests.")
  private @Nullable Path javaHome;

  @Option(names = "--jvm-arg", paramLabel = "ARG", description = "A flag for that JVM; repeatable.")
  private List<String> jvmArgs = new ArrayList<>();

  @Option(names = "--workdir", paramLabel = "DIR", description = "The tests' working directory.")
  private @Nullable Path workdir;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "Fail a test after this long and go on; 0 for no limit (default: 600, and none under a build tool).")
  private @Nullable Double timeout;

  @Option(names = "--hit-only", description = "Coverage alone, with no tracing or slicing.")
  private boolean hitOnly;

  @Option(
      names = "--include",
      paramLabel = "GLOBS",
      split = ",",
      description =
          "Trace only these classes, tests included (default: all but the JDK and tools).")
  private List<String> include = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "GLOBS",
      split = ",",
      description = "Do not trace these classes.")
  private List<String> exclude = new ArrayList<>();

  @Option(
      names = "--budget",
      paramLabel = "WORDS",
      description = "How many words of each test to record; a longer test's row is approximate.")
  private @Nullable Long budget;

  @Option(names = "--keep-traces", description = "Keep the traces in the result's directory.")
  private boolean keepTraces;

  @Mixin private RerunOptions reruns;
  @Mixin private AnalysisOptions analysis;
  @Mixin private Streams streams;
  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    Project project = project();
    Options options = options();
    Result result;
    try (ProgressLine progress = new ProgressLine(streams.err(), "Running the tests")) {
      result = Faultline.run(project, options.stages(progress));
    }
    if (reruns.foundNoFailure(result)) {
      RunSummary.warn(result, streams.warnings());
      streams.screen().println(Style.GREEN, Census.of(result).outcomes());
      return ExitCode.OK;
    }
    destination.show(result, project.directory(), streams);
    RerunOptions.showVerification(result, streams.terminal());
    return destination.exitCode(result);
  }

  /** The parser gives the directory and the command as one list, so {@code --} is looked up. */
  private Project project() {
    List<String> all = spec.commandLine().getParseResult().originalArgs();
    int dashes = all.indexOf("--");
    List<String> command = dashes < 0 ? List.of() : all.subList(dashes + 1, all.size());
    if (dashes >= 0 && command.isEmpty()) {
      throw new InputException("nothing follows --. Give the command that runs the tests.");
    }
    List<String> directories = words.subList(0, words.size() - command.size());
    if (directories.size() > 1) {
      throw new InputException(
          "one project directory is enough, not " + directories + ". A command goes after --.");
    }
    return subject.project(Path.of(directories.isEmpty() ? "" : directories.get(0)), command);
  }

  private Options options() {
    Options options =
        analysis
            .storingIn(destination.out)
            .tests(tests)
            .excludeTests(excludeTests)
            .modules(modules, alsoMake)
            .javaHome(javaHome)
            .jvmArgs(jvmArgs)
            .workdir(workdir)
            .timeout(timeout == null ? null : Duration.ofMillis((long) Math.ceil(timeout * 1000)))
            .hitOnly(hitOnly)
            .include(include)
            .exclude(exclude)
            .gates(destination.failOnRed)
            .keepTraces(keepTraces);
    reruns.addTo(options);
    return budget == null ? options : options.budget(budget);
  }
}
