package dev.faultline.engine.build;

import dev.faultline.engine.build.BuildTool.Event;
import dev.faultline.engine.process.BoundedLog;
import dev.faultline.spectra.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads from a finished build's output what went wrong, beyond failing tests. */
public final class BuildReport {
  private static final int MAX_LINES = 12;

  private static final Pattern COMPILER_MESSAGE =
      Pattern.compile("\\.(java|kt|groovy|scala):\\[?\\d+.*|^\\[ERROR] +(symbol|location):");

  private final BuildTool tool;
  private final int status;
  private final BoundedLog log;
  private final List<String> lines;
  private final List<String> notes = new ArrayList<>();

  BuildReport(BuildTool tool, int status, BoundedLog log) {
    this.tool = tool;
    this.status = status;
    this.log = log;
    this.lines = log.lines();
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
    return Stream.concat(notes.stream(), losses().stream()).toList();
  }

  private List<String> losses() {
    if (Event.TEST_JVM_DIED.isToldBy(lines)) {
      return List.of(
          "A test JVM ended early, so the tests that it had not reached are missing. Leave out the"
              + " test that ended it with --exclude-tests.");
    }
    return errors().stream()
        .limit(1)
        .map(error -> "Part of the build failed, so tests may be missing: " + error)
        .toList();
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
