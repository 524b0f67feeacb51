package dev.faultline.engine.launch;

import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.build.BuildReport;
import dev.faultline.engine.build.BuildRun;
import dev.faultline.engine.build.Layout;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts the tests with Maven, Gradle or a command of the user's. */
public final class BuildLauncher implements Launcher {
  private final Path directory;
  private final List<String> command;
  private final Layout given;
  private final TestJvm jvm;
  private final Workspace workspace;
  private volatile Layout layout;
  private @Nullable Path forkFiles;

  /**
   * Prepares a launch.
   *
   * @param command empty for the project's build tool
   * @param given what the user has said of the layout
   */
  public BuildLauncher(
      Path directory, List<String> command, Layout given, TestJvm jvm, Workspace workspace) {
    this.directory = directory;
    this.command = command;
    this.given = given;
    this.layout = given;
    this.jvm = jvm;
    this.workspace = workspace;
  }

  @Override
  public Result trace(TestFilter filter, Tracing tracing) throws IOException {
    BuildRun build = new BuildRun(directory, command);
    Layout usual = given.orSourcesIn(directory);
    forkFiles = Files.createDirectory(workspace.newPath("forks"));
    try (TraceDirectory traces = tracing.newDirectory();
        PendingAnalysis analysis = new PendingAnalysis(traces.path(), tracing)) {
      BuildReport report =
          build.run(
              jvm.withAgent(tracing.agent().flag(workspace, traces.path(), forkFiles)),
              filter,
              workspace,
              told -> {
                layout = given.orElse(told).orElse(usual);
                analysis.start(layout);
              });
      report.checkCompiled();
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
      if (result.rows().isEmpty()) {
        throw report.noTests();
      }
      return Remarks.warn(result, report.warnings())
          .withProblems(report.problems(result.rows().stream().anyMatch(Row::failed)));
    }
  }

  @Override
  public List<TestOutcome> runUntraced(TestFilter filter) throws IOException {
    TestReports before = TestReports.in(directory);
    BuildReport report = new BuildRun(directory, command).run(jvm, filter, workspace, told -> {});
    report.checkCompiled();
    List<TestOutcome> outcomes = TestReports.in(directory).since(before).outcomes();
    if (outcomes.isEmpty() && !workspace.children().isCancelled()) {
      throw new InputException(
          "the build ran without the agent, and wrote no test report (TEST-*.xml) under "
              + directory
              + "."
              + workspace.children().log().tail());
    }
    return outcomes;
  }

  @Override
  public boolean selectsTests() {
    return new BuildRun(directory, command).selectsTests();
  }

  @Override
  public List<Fork> forks() throws IOException {
    return forkFiles == null
        ? List.of()
        : ForkFiles.read(forkFiles, layout, jvm.timeout(), workspace);
  }
}
