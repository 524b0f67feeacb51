package dev.faultline.engine;

import dev.faultline.engine.analysis.Interruption;
import dev.faultline.engine.analysis.Remarks;
import dev.faultline.engine.build.Gates;
import dev.faultline.engine.build.Layout;
import dev.faultline.engine.failed.EarlierResult;
import dev.faultline.engine.launch.BuildLauncher;
import dev.faultline.engine.launch.ClassesLauncher;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Launcher;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.engine.vcs.Revision;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One run: the tests under the agent, the analysis beside them, and the stored result. */
final class Pipeline {
  private static final Pattern UNTRACED =
      Pattern.compile("faultline: the (?:remaining )?tests run untraced: (.*)");
  private static final String UNFINISHED =
      "Stored before the tests had run again, so verdicts and values may be missing.";

  private final Project project;
  private final Options options;
  private final TestJvm jvm;
  private final TestFilter filter;
  private final Optional<Revision> since;
  private final Tracing tracing;

  /** Whether the output directory holds this run's result already. */
  private boolean kept;

  Pipeline(Project project, Options options) throws IOException {
    this.project = project;
    this.options = options;
    this.jvm = new TestJvm(options.javaHome, options.jvmArgs, options.workdir, options.timeout);
    this.filter = TestFilter.parse(options.tests, options.excludeTests);
    if (project.isCompiled() && (project.classes().isEmpty() || project.testClasses().isEmpty())) {
      throw new InputException("give both --classes and --test-classes, or neither of them.");
    }
    if (project.isCompiled() && !options.modules.isEmpty()) {
      throw new InputException("-pl chooses a build's modules, and --classes runs no build.");
    }
    this.since = options.revision(project);
    this.tracing = options.tracing(project, !options.keepTraces);
  }

  // The hook closes last, so that the JVM outlives the clean-up.
  Result run() throws IOException {
    try (ShutdownGuard guard = new ShutdownGuard();
        Workspace workspace = new Workspace()) {
      guard.cancels(workspace.children());
      Result result = withGates(runTests(workspace), workspace);
      if (workspace.children().isCancelled() && kept) {
        throw guard.announce(
            new InterruptedIOException("interrupted; the traced run is in " + options.out));
      }
      if (workspace.children().isCancelled()) {
        Path partial = options.out.resolve("interrupted");
        Storage.store(
            result.withProblems(List.of("The run was interrupted.")),
            workspace.children().log(),
            tracing.masks(),
            partial);
        Storage.storeLog(workspace.children().log(), tracing.masks(), options.out);
        throw guard.announce(
            new InterruptedIOException("interrupted; the tests so far are in " + partial));
      }
      if (result.rows().isEmpty()
          && !result.isRed()
          && EarlierResult.in(options.out).filter(earlier -> !earlier.isRed()).isPresent()) {
        return result;
      }
      return store(result, workspace);
    }
  }

  /** A run that is red already gets its answer without the wait. */
  private Result withGates(Result result, Workspace workspace) throws IOException {
    if (!options.gates || result.isRed() || !filter.isAll() || !Gates.wereLeftOut(workspace)) {
      return result;
    }
    if (!result.rows().isEmpty()) {
      keep(result.withProblems(List.of("The build's other checks did not finish.")), workspace);
    }
    return result.withProblems(
        Gates.run(project.directory(), options.modulesToBuild(), jvm, options.rerun, workspace));
  }

  private Result store(Result result, Workspace workspace) {
    return Storage.store(
        Revision.mark(since, result), workspace.children().log(), tracing.masks(), options.out);
  }

  /** Stores what is known so far, so that a run which is killed while tests run again leaves it. */
  private void keep(Result soFar, Workspace workspace) {
    if (!workspace.children().isCancelled()) {
      store(Remarks.warn(soFar, UNFINISHED), workspace);
      kept = true;
    }
  }

  private Result runTests(Workspace workspace) throws IOException {
    Launcher launcher = launcher(workspace);

    long start = System.nanoTime();
    Result whole = trace(new FirstRun(project, options, launcher), tracing, workspace);
    Result traced = workspace.children().isCancelled() ? Interruption.excuse(whole) : whole;
    if (options.failed && traced.rows().isEmpty()) {
      return traced.withProblems(agentComplaints(workspace));
    }
    List<String> complaints = agentComplaints(workspace);
    Reruns reruns =
        new Reruns(options, tracing, workspace, Duration.ofNanos(System.nanoTime() - start));
    List<String> asked = options.failed ? List.of() : filter.includes();
    UnaryOperator<Result> completed = fresh -> Remarks.add(fresh, asked).withProblems(complaints);
    if (options.rerun && traced.rows().stream().anyMatch(Row::failed)) {
      keep(completed.apply(traced), workspace);
    }
    Result judged = completed.apply(reruns.ofFailures(traced, launcher));
    Result proved =
        new Proving(project, options, since, jvm)
            .add(judged, launcher, tracing, workspace, soFar -> keep(soFar, workspace));
    if (options.verify) {
      keep(proved, workspace);
    }
    return reruns.verify(proved, launcher, filter);
  }

  /** An agent that cannot write its trace can only say so in the tests' output. */
  private Result trace(FirstRun first, Tracing tracing, Workspace workspace) throws IOException {
    try {
      Result result =
          first.trace(filter, tracing, workspace.children(), soFar -> keep(soFar, workspace));
      if (!workspace.children().isCancelled()) {
        first.storeForks();
      }
      return result.with(Fact.ASKED, filter.includes());
    } catch (InputException e) {
      Storage.storeLog(workspace.children().log(), tracing.masks(), options.out);
      List<String> complaints = agentComplaints(workspace);
      throw complaints.isEmpty() ? e : new InputException(complaints.get(0), e);
    }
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

  private Launcher launcher(Workspace workspace) throws IOException {
    if (!project.isCompiled()) {
      return new BuildLauncher(
          project.directory(),
          project.command(),
          options.modulesToBuild(),
          project.layout(),
          jvm,
          workspace);
    }
    List<Path> classPath =
        Stream.concat(project.classes().stream(), project.classPath().stream()).toList();
    Layout layout = project.layout().orSourcesIn(project.directory());
    return new ClassesLauncher(Fork.of(project.testClasses(), classPath, jvm, layout), workspace);
  }
}
