package dev.faultline.engine;

import dev.faultline.engine.build.BuildReport;
import dev.faultline.engine.build.BuildRun;
import dev.faultline.engine.build.Layout;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.paths.TestRun;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One run: the tests under the agent, the analysis beside them, and the stored result. */
final class Pipeline {
  private static final Pattern UNTRACED =
      Pattern.compile("faultline: the (?:remaining )?tests run untraced: (.*)");

  private final Project project;
  private final Options options;
  private final TestJvm jvm;
  private final TestFilter filter;

  Pipeline(Project project, Options options) {
    this.project = project;
    this.options = options;
    this.jvm = new TestJvm(options.javaHome, options.jvmArgs, options.workdir, options.timeout);
    this.filter = TestFilter.parse(options.tests, options.excludeTests);
    if (project.isCompiled() && (project.classes().isEmpty() || project.testClasses().isEmpty())) {
      throw new InputException("give both --classes and --test-classes, or neither of them.");
    }
  }

  // The hook closes last, so that the JVM outlives the clean-up.
  Result run() throws IOException {
    try (ShutdownGuard guard = new ShutdownGuard();
        Workspace workspace = new Workspace();
        TraceDirectory traces = TraceDirectory.in(options.out, options.keepTraces)) {
      guard.cancels(workspace.children());
      Result result = runTests(workspace, traces);
      if (workspace.children().isCancelled()) {
        Path partial = options.out.resolve("interrupted");
        Storage.store(Remarks.warn(result, "The run was interrupted."), partial);
        throw guard.announce(
            new InterruptedIOException("interrupted; the tests so far are in " + partial));
      }
      return Storage.store(result, workspace.children().log(), options.out);
    }
  }

  /** An agent that cannot write its trace can only say so in the tests' output. */
  private Result runTests(Workspace workspace, TraceDirectory traces) throws IOException {
    Result result;
    try {
      result = project.isCompiled() ? runCompiled(workspace, traces) : runBuild(workspace, traces);
    } catch (InputException e) {
      List<String> complaints = agentComplaints(workspace);
      throw complaints.isEmpty() ? e : new InputException(complaints.get(0), e);
    }
    return Remarks.add(result, agentComplaints(workspace));
  }

  private static List<String> agentComplaints(Workspace workspace) {
    return workspace.children().log().lines().stream()
        .map(UNTRACED::matcher)
        .filter(Matcher::find)
        .map(
            found -> "Tests are missing, because the agent could not trace them: " + found.group(1))
        .distinct()
        .toList();
  }

  private Result runCompiled(Workspace workspace, TraceDirectory traces) throws IOException {
    List<Path> classPath =
        Stream.concat(project.classes().stream(), project.classPath().stream()).toList();
    TestRun tests = new TestRun(project.testClasses(), classPath, workspace);
    Layout layout = project.layout().orSourcesIn(project.directory());
    Result result;
    try (Analysis analysis = new Analysis(traces.path(), project, options, !options.keepTraces)) {
      analysis.start(layout);
      List<TestOutcome> outcomes =
          tests.run(traced(workspace, traces, /* keepLast= */ false), filter);
      result = Deaths.record(analysis.finish(), outcomes);
    }
    List<String> cutShort = SecondRun.candidates(result);
    if (!cutShort.isEmpty() && !workspace.children().isCancelled()) {
      try (TraceDirectory again = TraceDirectory.in(options.out, false);
          Analysis analysis = new Analysis(again.path(), project, options, true)) {
        analysis.start(layout);
        tests.run(
            traced(workspace, again, /* keepLast= */ true),
            new TestFilter(cutShort, List.of(), true));
        result = SecondRun.adopt(result, analysis.finish());
      } catch (InputException e) {
        return Remarks.warn(
            result, "The failing tests that reached the trace budget could not be run again.");
      }
    }
    return result;
  }

  private Result runBuild(Workspace workspace, TraceDirectory traces) throws IOException {
    BuildRun build = new BuildRun(project.directory(), project.command());
    Layout given = project.layout();
    Layout usual = given.orSourcesIn(project.directory());
    try (Analysis analysis = new Analysis(traces.path(), project, options, !options.keepTraces)) {
      BuildReport report =
          build.run(
              traced(workspace, traces, /* keepLast= */ false),
              filter,
              workspace,
              told -> analysis.start(given.orElse(told).orElse(usual)));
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
      return Remarks.add(result, report.warnings());
    }
  }

  private TestJvm traced(Workspace workspace, TraceDirectory traces, boolean keepLast)
      throws IOException {
    return jvm.withAgent(AgentSettings.flag(workspace, traces.path(), options, keepLast));
  }
}
