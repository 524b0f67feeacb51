package dev.faultline.engine.launch;

import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.build.BuildReport;
import dev.faultline.engine.build.BuildRun;
import dev.faultline.engine.build.Layout;
import dev.faultline.engine.build.Modules;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Starts the tests with Maven, Gradle or a command of the user's. */
public final class BuildLauncher implements Launcher {
  private final Path directory;
  private final List<String> command;
  private final Modules modules;
  private final Layout given;
  private final TestJvm jvm;
  private final Workspace workspace;
  private volatile Layout layout;
  private List<Fork> forks = List.of();

  /**
   * Prepares a launch.
   *
   * @param command empty for the project's build tool
   * @param given what the user has said of the layout
   */
  public BuildLauncher(
      Path directory,
      List<String> command,
      Modules modules,
      Layout given,
      TestJvm jvm,
      Workspace workspace) {
    this.directory = directory;
    this.command = command;
    this.modules = modules;
    this.given = given;
    this.layout = given;
    this.jvm = jvm;
    this.workspace = workspace;
  }

  @Override
  public Result trace(TestFilter filter, Tracing tracing) throws IOException {
    // A build's report is read from the log, so that must hold no earlier output.
    workspace.children().log().clear();
    BuildRun build = newBuild();
    Layout usual = given.orSourcesIn(directory);
    Path forkFiles = Files.createDirectory(workspace.newPath("forks"));
    try (TraceDirectory traces = tracing.newDirectory();
        PendingAnalysis analysis = new PendingAnalysis(traces.path(), tracing)) {
      BuildReport report =
          build.run(
              tracing.agent().addTo(jvm, workspace, traces.path(), forkFiles),
              filter,
              workspace,
              told -> {
                layout = given.orElse(told).orElse(usual);
                analysis.start(layout);
              });
      report.checkCompiled();
      forks = ForkFiles.read(forkFiles, layout, jvm.timeout(), workspace);
      if (!analysis.isStarted() || !traces.wasUsed()) {
        throw report.noTests();
      }
      Result result;
      try {
        result = analysis.finish();
      } catch (InputException e) {
        // With no layout and no test, that no classes are known is only the symptom.
        throw analysis.sawTests() || analysis.knowsClasses() ? e : report.noTests();
      }
      // A JVM that died before its first test has left no row, and yet the build is red.
      if (result.rows().isEmpty() && !result.isRed()) {
        throw report.noTests();
      }
      return Remarks.warn(result, report.warnings())
          .withProblems(report.problems(result.rows().stream().anyMatch(Row::failed)));
    }
  }

  @Override
  public List<TestOutcome> runUntraced(TestFilter filter) throws IOException {
    Map<Path, FileTime> before = ProjectTree.of(directory, directory).reports();
    newBuild().run(jvm, filter, workspace, told -> {}).checkCompiled();
    ProjectTree after = ProjectTree.of(directory, directory);
    List<TestOutcome> outcomes =
        after.reports().entrySet().stream()
            .filter(report -> !report.getValue().equals(before.get(report.getKey())))
            .flatMap(report -> after.read(report.getKey()).stream())
            .toList();
    if (outcomes.isEmpty() && !workspace.children().isCancelled()) {
      throw new InputException(
          "the build ran without the agent, and wrote no test report (TEST-*.xml) under "
              + directory
              + "."
              + workspace.children().log().tail());
    }
    return outcomes;
  }

  /** Unless a tool tells the layout, only the lines that run can tell it. */
  @Override
  public Survey survey(TestFilter filter, Tracing tracing) throws IOException {
    Result result = trace(filter, selectsTests() ? tracing.withoutProbes() : tracing.hitOnly());
    return new Survey(result.rows().stream().map(TestOutcome::of).toList(), result.problems());
  }

  /** Takes over the forks of an earlier run, whose build would do the same today. */
  public void resume(List<Fork> earlier) {
    forks = earlier;
  }

  @Override
  public Optional<Result> traceWithoutBuild(TestFilter filter, Tracing tracing) throws IOException {
    return ForkTracer.trace(forks, filter, tracing, workspace);
  }

  @Override
  public Optional<Launcher> buildIn(Workspace other) {
    return selectsTests()
        ? Optional.of(new BuildLauncher(directory, command, modules, given, jvm, other))
        : Optional.empty();
  }

  private BuildRun newBuild() {
    return new BuildRun(directory, command, modules);
  }

  @Override
  public boolean selectsTests() {
    return newBuild().selectsTests();
  }

  @Override
  public List<Fork> forks() {
    return forks;
  }
}
