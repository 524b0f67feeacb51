package dev.faultline.engine.paths;

import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.runner.Event;
import dev.faultline.runner.Event.Kind;
import dev.faultline.runner.Framework;
import dev.faultline.runner.History;
import dev.faultline.runner.Journal;
import dev.faultline.runner.Plan;
import dev.faultline.runner.Step;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;

/** Runs compiled tests in a JVM of their own, and in another each time a test ends it. */
public final class TestRun {
  private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(10);

  private final Workspace workspace;
  private final List<TestClass> found;
  private final String classPath;

  /**
   * Finds the tests.
   *
   * @param classPath everything else that the tests need, production classes included
   */
  public TestRun(List<Path> testClasses, List<Path> classPath, Workspace workspace)
      throws IOException {
    this.workspace = workspace;
    List<Path> entries =
        new ArrayList<>(
            Stream.concat(testClasses.stream(), classPath.stream())
                .map(Path::toAbsolutePath)
                .distinct()
                .toList());
    try (ClassFiles files = new ClassFiles(entries)) {
      found = TestDiscovery.find(testClasses, files);
      if (found.isEmpty()) {
        throw new InputException(
            "no tests found in "
                + testClasses
                + ". --test-classes names the roots of compiled JUnit or TestNG tests, and"
                + " --classpath must hold the framework and the tests' superclasses.");
      }
      checkFrameworks(files);
      if (found.stream().anyMatch(test -> test.framework() == Framework.PLATFORM)) {
        entries.addAll(PlatformJars.missing(files, workspace));
      }
    }
    entries.add(workspace.embedded("faultline-runner.jar"));
    this.classPath = ClassPathFlag.of(entries, workspace);
  }

  /** Runs the tests with no agent but those among the JVM's arguments. */
  public static List<TestOutcome> plain(
      List<Path> testClasses, List<Path> classPath, TestJvm jvm, TestFilter filter)
      throws IOException {
    try (Workspace workspace = new Workspace()) {
      return new TestRun(testClasses, classPath, workspace).run(jvm, filter);
    }
  }

  private void checkFrameworks(ClassFiles files) {
    for (Framework framework : found.stream().map(TestClass::framework).distinct().toList()) {
      String needed =
          switch (framework) {
            case JUNIT3 -> "junit.framework.TestResult";
            case JUNIT4 -> "org.junit.runner.JUnitCore";
            case PLATFORM -> "org.junit.platform.commons.JUnitException";
            case TESTNG -> "org.testng.TestNG";
          };
      if (files.find(needed.replace('.', '/')) == null) {
        throw new InputException(
            "the tests' framework is missing: no "
                + needed
                + " was found. Add its jar to --classpath.");
      }
    }
  }

  /** Writes a plan, and returns the runner's command for it. Its outcomes go to the journal. */
  public ProcessBuilder command(TestJvm jvm, TestFilter filter, Path journal) throws IOException {
    List<Step> steps = Planner.steps(found, filter);
    if (steps.isEmpty()) {
      throw noMatch();
    }
    long timeout = Objects.requireNonNullElse(jvm.timeout(), DEFAULT_TIMEOUT).toMillis();
    Path plan = workspace.newPath("plan");
    new Plan(steps, filter.includes(), filter.excludes(), timeout).write(plan);
    List<String> command = new ArrayList<>(List.of(jvm.java().toString()));
    // First, so that the user's flags overrule them.
    command.addAll(jvm.hasAgent() ? TestJvm.RUNNER_FLAGS : List.of("-ea"));
    command.addAll(jvm.arguments());
    command.addAll(List.of("-cp", classPath, "dev.faultline.runner.Main", plan.toString()));
    command.addAll(List.of(journal.toAbsolutePath().toString(), workspace.lockFile().toString()));
    ProcessBuilder runner = new ProcessBuilder(command);
    if (jvm.environment() != null) {
      runner.environment().clear();
      runner.environment().putAll(jvm.environment());
    }
    return runner.directory(jvm.workdir() == null ? null : jvm.workdir().toFile());
  }

  /** Returns the outcomes in the order in which the tests ended. */
  public List<TestOutcome> run(TestJvm jvm, TestFilter filter) throws IOException {
    Path journal = workspace.newPath("journal");
    ProcessBuilder command = command(jvm, filter, journal);
    Children children = workspace.children();
    Properties properties = new Properties();
    properties.putAll(jvm.properties());
    ByteArrayOutputStream input = new ByteArrayOutputStream();
    properties.store(input, null);
    for (int known = 0; ; known = Event.readAll(journal).size()) {
      int status = children.run(command, input.toByteArray(), () -> {});
      List<Event> events = Event.readAll(journal);
      if (children.isCancelled()) {
        return outcomes(events);
      }
      if (events.stream().skip(known).allMatch(event -> event.kind == Kind.STEP)) {
        throw new InputException(
            "the test JVM ended with status "
                + status
                + " before it ran a test. Check --java-home and --jvm-arg."
                + children.log().tail());
      }
      if (events.stream().anyMatch(event -> event.kind == Kind.DONE)) {
        List<TestOutcome> outcomes = outcomes(events);
        if (outcomes.isEmpty()) {
          throw noMatch();
        }
        return outcomes;
      }
      blame(events, status, journal);
    }
  }

  /** Records a death that the runner had no chance to. */
  private static void blame(List<Event> events, int status, Path file) throws IOException {
    Kind last = events.get(events.size() - 1).kind;
    if (last != Kind.DIED && last != Kind.RESTART) {
      String reason = "The JVM exited with status " + status + " (System.exit, halt or a crash).";
      try (Journal journal = new Journal(file)) {
        new History(events).suspects().forEach(id -> journal.add(Kind.DIED, id, reason));
      }
    }
  }

  private static List<TestOutcome> outcomes(List<Event> events) {
    List<TestOutcome> outcomes = new ArrayList<>();
    for (Event event : events) {
      switch (event.kind) {
        case PASSED -> outcomes.add(new TestOutcome(event.subject, Outcome.PASSED, ""));
        case SKIPPED -> outcomes.add(new TestOutcome(event.subject, Outcome.SKIPPED, ""));
        case FAILED -> outcomes.add(new TestOutcome(event.subject, Outcome.FAILED, event.detail));
        case DIED ->
            outcomes.add(new TestOutcome(event.subject, Outcome.FAILED, event.detail, true));
        default -> {}
      }
    }
    return outcomes;
  }

  private InputException noMatch() {
    return new InputException(
        "no tests found: none is left by --tests and --exclude-tests. They take globs on"
            + " pkg.Class or pkg.Class#method, such as "
            + found.get(0).name()
            + "#*.");
  }
}
