package dev.faultline.engine.build;

import dev.faultline.engine.analysis.Losses;
import dev.faultline.engine.build.BuildTool.Event;
import dev.faultline.engine.process.BoundedLog;
import dev.faultline.spectra.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads from a finished build's output what went wrong, beyond failing tests. */
public final class BuildReport {
  private static final int MAX_LINES = 12;

  private static final Pattern COMPILER_MESSAGE =
      Pattern.compile("\\.(java|kt|groovy|scala):\\[?\\d+.*|^\\[ERROR] +(symbol|location):");

  private static final Pattern OTHER_TEST_PLUGIN =
      Pattern.compile(
          "^\\[INFO] --- (scalatest|specs2|tycho-surefire|clojure)(-maven-plugin|-plugin)?:\\S+"
              + ":(test|run-specs) ");

  private final BuildTool tool;
  private final int status;
  private final BoundedLog log;
  private final List<String> lines;
  private final List<String> notes = new ArrayList<>();

  BuildReport(BuildTool tool, int status, BoundedLog log) {
    this(tool, status, log, log.lines());
  }

  BuildReport(BuildTool tool, int status, BoundedLog log, List<String> lines) {
    this.tool = tool;
    this.status = status;
    this.log = log;
    this.lines = lines;
  }

  /** Refuses a project that does not compile, even if some of its modules do. */
  public void checkCompiled() {
    if (Event.COMPILE_FAILED.isToldBy(lines)) {
      List<String> messages =
          matching(COMPILER_MESSAGE).stream()
              .filter(
                  line ->
                      line.startsWith("[ERROR]")
                          || line.contains("error")
                          || line.startsWith("e: "))
              .toList();
      // The message says it all, and a project that does not compile gets no output directory.
      log.clear();
      throw new InputException(
          "the project does not compile. Fix these errors, or if it builds with other goals,"
              + " give that command after --:"
              + BoundedLog.quote(messages.isEmpty() ? errors() : messages));
    }
  }

  /** Says why no test was traced. */
  public InputException noTests() {
    if (unsupported().isPresent()) {
      return new InputException(unsupported().get());
    }
    if (tool != BuildTool.OTHER && !errors().isEmpty()) {
      return new InputException(
          "the build failed before any test ran. Fix it, or give the command that works after --:"
              + BoundedLog.quote(errors()));
    }
    if (Event.TESTS_SKIPPED.isToldBy(lines)) {
      return new InputException(
          "no tests ran: the build skips them. Turn off skipTests or maven.test.skip.");
    }
    if (tool != BuildTool.OTHER && status == 0) {
      return new InputException(
          "no tests found: the build ran none. Check that it runs tests by itself, and check"
              + " --tests and --exclude-tests."
              + log.tail());
    }
    return new InputException(
        "no tests were traced: the command ended with status "
            + status
            + ", and no JVM that it started ran a JUnit or TestNG test with the agent. A daemon or a"
            + " container does not inherit JAVA_TOOL_OPTIONS; add -javaagent there, and use"
            + " 'faultline analyze'."
            + log.tail());
  }

  /** Whether the output is the build tool's own, and not only its wrapper's. */
  boolean toolStarted() {
    return Event.STARTED.isToldBy(lines);
  }

  void note(String note) {
    notes.add(note);
  }

  /** What the user should know about the build. */
  public List<String> warnings() {
    return Stream.concat(notes.stream(), unsupported().stream()).toList();
  }

  /**
   * Why the build is red or lacks tests, beyond the failing tests that are known.
   *
   * @param testFailed whether one is known, which explains a command's status
   */
  public List<String> problems(boolean testFailed) {
    if (Event.TEST_JVM_DIED.isToldBy(lines)) {
      return List.of(Losses.JVM_ENDED);
    }
    if (!errors().isEmpty()) {
      return List.of("The build failed: " + summary());
    }
    if (testFailed) {
      return List.of();
    }
    if (status != 0) {
      return List.of("The command ended with status " + status + ".");
    }
    return Event.TESTS_FAILED.isToldBy(lines)
        ? List.of("The build fails for tests that were not recorded as failed. Its log names them.")
        : List.of();
  }

  /** Such a plugin starts its tests in its own way, and announces them to no known framework. */
  private Optional<String> unsupported() {
    return lines.stream()
        .map(OTHER_TEST_PLUGIN::matcher)
        .filter(Matcher::find)
        .map(found -> found.group(1).equals("scalatest") ? "ScalaTest" : found.group(1))
        .map(
            name ->
                name
                    + "'s Maven plugin is not supported, so its tests are not traced. Faultline"
                    + " follows the JUnit and TestNG tests that Surefire or Failsafe runs.")
        .findFirst();
  }

  /** The first error. Gradle puts its causes on the next lines, and the last of them says most. */
  private String summary() {
    List<String> errors = errors();
    String cause =
        errors.stream()
            .skip(1)
            .map(String::strip)
            .takeWhile(line -> line.startsWith("> "))
            .reduce((outer, inner) -> inner)
            .map(line -> line.substring(1))
            .orElse("");
    return errors.get(0).replaceAll("^\\[ERROR] | -> \\[Help \\d+]$", "") + cause;
  }

  private List<String> errors() {
    List<String> found =
        tool.errors(lines, status != 0).stream().distinct().limit(MAX_LINES).toList();
    return tool == BuildTool.OTHER || status == 0 ? found : orTail(found);
  }

  private List<String> orTail(List<String> found) {
    return found.isEmpty()
        ? lines.subList(Math.max(0, lines.size() - MAX_LINES), lines.size())
        : found;
  }

  private List<String> matching(Pattern pattern) {
    return lines.stream().filter(pattern.asPredicate()).distinct().limit(MAX_LINES).toList();
  }
}
