package dev.faultline.engine.paths;

import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.Workspace;
import dev.faultline.runner.Framework;
import dev.faultline.runner.Plan;
import dev.faultline.runner.Step;
import dev.faultline.runner.TestIds;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the tests of one class path, and writes the runner's plans for them. */
final class Plans {
  private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(10);

  private final List<Path> testClasses;
  private final List<Path> entries;
  private final Set<String> known;
  private final Workspace workspace;
  private @Nullable List<Path> platformJars;

  /**
   * A plan that is ready to run.
   *
   * @param classPath with the runner, and the parts of JUnit that build tools add
   * @param example the name of some test class, for messages
   */
  record Written(Path plan, Path journal, List<Path> classPath, TestFilter filter, String example) {
    Written with(Path newJournal) {
      return new Written(plan, newJournal, classPath, filter, example);
    }
  }

  /** The {@code known} classes hold tests, even if their class files do not show it. */
  Plans(List<Path> testClasses, List<Path> classPath, Set<String> known, Workspace workspace) {
    this.testClasses = testClasses;
    this.entries =
        Stream.concat(testClasses.stream(), classPath.stream())
            .map(Path::toAbsolutePath)
            .distinct()
            .toList();
    this.known = known;
    this.workspace = workspace;
  }

  Written write(TestFilter filter, @Nullable Duration timeout) throws IOException {
    List<Path> classPath = new ArrayList<>(entries);
    List<TestClass> found;
    try (ClassFiles files = new ClassFiles(entries)) {
      found = find(filter, files);
      checkFrameworks(found, files);
      if (found.stream().anyMatch(test -> test.framework() == Framework.PLATFORM)) {
        platformJars = platformJars == null ? PlatformJars.missing(files, workspace) : platformJars;
        classPath.addAll(platformJars);
      }
    }
    classPath.add(runner());
    List<Step> steps = Planner.steps(found, filter);
    if (steps.isEmpty()) {
      throw noMatch(found.get(0).name());
    }
    Path plan = workspace.newPath("plan");
    long millis = Objects.requireNonNullElse(timeout, DEFAULT_TIMEOUT).toMillis();
    new Plan(steps, filter.includes(), filter.excludes(), millis).write(plan);
    return new Written(plan, workspace.newPath("journal"), classPath, filter, found.get(0).name());
  }

  Path runner() throws IOException {
    return workspace.embedded("faultline-runner.jar");
  }

  /** Reads only the classes that are named, if that will do, since a suite may be large. */
  private List<TestClass> find(TestFilter filter, ClassFiles files) throws IOException {
    List<String> named = filter.includes().stream().map(TestIds::classOf).distinct().toList();
    if (!named.isEmpty() && named.stream().noneMatch(TestPatterns::isGlob)) {
      Set<String> outermost = named.stream().map(Plans::outermost).collect(Collectors.toSet());
      List<TestClass> few =
          TestDiscovery.find(
              testClasses, name -> outermost.contains(outermost(name)), known, files);
      Set<String> runnable =
          few.stream()
              .filter(test -> !test.onlyByName() && test.kind() != TestClass.Kind.PART)
              .map(TestClass::name)
              .collect(Collectors.toSet());
      if (named.stream()
          .allMatch(name -> TestPatterns.spellings(name).stream().anyMatch(runnable::contains))) {
        return few;
      }
    }
    // Not remembered, since a trial may add and delete test classes.
    List<TestClass> all = TestDiscovery.find(testClasses, name -> true, known, files);
    if (all.isEmpty()) {
      throw new InputException(
          "no tests found in "
              + testClasses
              + ". --test-classes names the roots of compiled JUnit or TestNG tests, and"
              + " --classpath must hold the framework and the tests' superclasses.");
    }
    return all;
  }

  private static String outermost(String className) {
    int nested = className.indexOf('$');
    return nested < 0 ? className : className.substring(0, nested);
  }

  private static void checkFrameworks(List<TestClass> found, ClassFiles files) throws IOException {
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

  static InputException noMatch(String example) {
    return new InputException(
        "no tests found: none is left by --tests and --exclude-tests. They take globs on"
            + " pkg.Class or pkg.Class#method, such as "
            + example
            + "#*.");
  }
}
