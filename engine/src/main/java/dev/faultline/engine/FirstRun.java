package dev.faultline.engine;

import dev.faultline.engine.failed.BuildStamp;
import dev.faultline.engine.failed.EarlierResult;
import dev.faultline.engine.failed.FailedRun;
import dev.faultline.engine.failed.FailingClasses;
import dev.faultline.engine.failed.FocusedRun;
import dev.faultline.engine.launch.BuildLauncher;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Launcher;
import dev.faultline.engine.launch.ProjectTree;
import dev.faultline.engine.launch.StoredForks;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a result's rows: from every test, or as the options ask, from the failing classes. */
final class FirstRun {
  private final Project project;
  private final Options options;
  private final Launcher launcher;
  private final ProjectTree tree;
  private final @Nullable BuildStamp stamp;
  private List<Fork> resumed = List.of();
  private volatile int expected;

  FirstRun(Project project, Options options, Launcher launcher) throws IOException {
    this.project = project;
    this.options = options;
    this.launcher = launcher;
    // A command of the user's may do anything, so only a known tool's run can be left out.
    boolean knownBuild = launcher instanceof BuildLauncher && launcher.selectsTests();
    tree = knownBuild ? ProjectTree.of(project.directory(), options.out) : ProjectTree.none();
    List<?> settings =
        Arrays.asList(
            project,
            options.modules,
            options.alsoMake,
            options.jvmArgs,
            options.javaHome,
            options.workdir,
            System.getenv("JAVA_HOME"),
            System.getenv("MAVEN_ARGS"));
    stamp = knownBuild ? new BuildStamp(project.directory(), tree, options.out, settings) : null;
  }

  /** {@code soFar} hears a result that is worth keeping, before any of its tests runs again. */
  Result trace(TestFilter filter, Tracing given, Children run, Consumer<Result> soFar)
      throws IOException {
    Tracing tracing =
        given.withProgress(done -> options.report(Progress.Stage.TRACING, done, expected));
    boolean doubtful = options.failed && resumeBuild();
    FailingClasses classes =
        new FailingClasses(launcher, doubtful, options.rerun, filter, tracing, run, this::expect);
    if (options.failed) {
      return new FailedRun(
              classes, tree, () -> options.report(Progress.Stage.FINDING_FAILURES, 0, 0))
          .trace();
    }
    expected = options.stages == null ? 0 : EarlierResult.countTests(options.out, filter);
    return options.focusFailures && !options.hitOnly
        ? new FocusedRun(classes, soFar).trace()
        : launcher.trace(filter, tracing);
  }

  private void expect(int tests) {
    expected = tests;
    options.report(Progress.Stage.TRACING, 0, tests);
  }

  /** Takes over the stored forks if they are current, and says whether they lack a setting. */
  private boolean resumeBuild() {
    if (stamp == null || !(launcher instanceof BuildLauncher build)) {
      return false;
    }
    // The stored flags are the user's too, but for secrets. Only an agent must not come twice.
    List<String> flags =
        options.jvmArgs.stream().filter(flag -> !flag.matches("-javaagent:[^=]+")).toList();
    Optional<StoredForks> stored =
        StoredForks.read(options.out, new TestJvm(null, flags, null, options.timeout))
            .filter(found -> stamp.holdsFor(found.forks()));
    resumed = stored.map(StoredForks::forks).orElse(List.of());
    build.resume(resumed);
    return stored.filter(found -> !found.missing().isEmpty()).isPresent();
  }

  /** Stores what lets later commands start the tests without the build. */
  void storeForks() throws IOException {
    if (launcher.forks().equals(resumed)) {
      return;
    }
    BuildStamp.deleteIn(options.out);
    StoredForks.write(launcher.forks(), project.directory(), options.out);
    if (stamp != null) {
      stamp.store(launcher.forks());
    }
  }
}
