package dev.faultline.engine.rerun;

import dev.faultline.runner.TestIds;
import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.failure.FailureParts;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The one definition of failing in the same way: the same class of exception, with the same class
 * of root cause, thrown by the same method, at the same line of the test. Messages are not
 * compared, since they may hold anything that differs from run to run. What only one of two stack
 * traces tells is not compared either, since frameworks and the JIT leave frames out.
 */
public final class SameFailure {
  private static final String CLASS = "((?:[\\w$]+\\.)+[\\w$]+|[\\w$]*(?:Exception|Error))(?::|$)";
  private static final Pattern THROWN = Pattern.compile("\\A" + CLASS, Pattern.MULTILINE);
  private static final Pattern CAUSE = Pattern.compile("^Caused by: " + CLASS, Pattern.MULTILINE);
  private static final Pattern FRAME =
      Pattern.compile("^\tat (?:[^/(]*/){0,2}([^(]+)\\(([^)]*)\\)", Pattern.MULTILINE);

  /** The JDK's frames depend on the data and the JIT, and generated names on the run. */
  private static final Pattern UNSTEADY =
      Pattern.compile("^(java|jdk|sun|com\\.sun|dev\\.faultline\\.agent)\\.|\\$\\$|Mock\\$|^0x");

  /** A class whose initializer threw fails in one way for its first user, and then in another. */
  private static final Pattern UNINITIALIZED =
      Pattern.compile(
          "java\\.lang\\.(ExceptionInInitializerError|NoClassDefFoundError: Could not initialize)");

  /** Where these strike depends on the sizes of the stack and the heap. */
  private static final Pattern EXHAUSTED =
      Pattern.compile("java\\.lang\\.(StackOverflowError|OutOfMemoryError)");

  private SameFailure() {}

  /** Whether a second row of a test failed as the first did. */
  public static boolean of(Row first, Row second) {
    return second.failed()
        && of(first, second.failure(), second.failureKind() == FailureKind.JVM_DEATH);
  }

  /**
   * Whether a test failed as in its row.
   *
   * @param printed as Java prints it
   * @param died whether the JVM ended with it
   */
  static boolean of(Row row, String printed, boolean died) {
    String first = FailureParts.withoutNotes(row.failure());
    String failure = FailureParts.withoutNotes(printed);
    if (!row.failed()) {
      return false;
    }
    if (row.failureKind().isAboutTime() || FailureKind.of(failure).isAboutTime()) {
      return row.failureKind() == FailureKind.of(failure);
    }
    if (row.failureKind() == FailureKind.JVM_DEATH || died) {
      return row.failureKind() == FailureKind.JVM_DEATH && died;
    }
    if (UNINITIALIZED.matcher(first).lookingAt() && UNINITIALIZED.matcher(failure).lookingAt()) {
      return true;
    }
    String method = "." + TestIds.nameOf(TestIds.withoutInvocation(row.id()));
    return agree(exception(first), exception(failure))
        && (EXHAUSTED.matcher(first).lookingAt()
            || (agree(rootCause(first), rootCause(failure))
                && agree(thrower(first), thrower(failure))
                && agree(lineIn(method, first), lineIn(method, failure))));
  }

  /** The class of the exception. Some assertion errors print only their message. */
  static Optional<String> exception(String failure) {
    Matcher thrown = THROWN.matcher(failure);
    return thrown.find() ? Optional.of(thrown.group(1)) : Optional.empty();
  }

  private static Optional<String> rootCause(String failure) {
    return CAUSE.matcher(failure).results().map(cause -> cause.group(1)).reduce((a, b) -> b);
  }

  private static Optional<String> thrower(String failure) {
    return frames(failure).stream()
        .map(frame -> frame.group(1))
        .filter(UNSTEADY.asPredicate().negate())
        .findFirst();
  }

  private static Optional<String> lineIn(String method, String failure) {
    return frames(failure).stream()
        .filter(frame -> frame.group(1).endsWith(method))
        .filter(frame -> !UNSTEADY.matcher(frame.group(1)).find())
        .map(frame -> frame.group(2))
        .reduce((inner, outer) -> outer);
  }

  /** Those of the outermost exception, from the top of the stack down. */
  private static List<MatchResult> frames(String failure) {
    return FRAME.matcher(failure.split("\\RCaused by: ", 2)[0]).results().toList();
  }

  private static boolean agree(Optional<String> first, Optional<String> second) {
    return first.isEmpty() || second.isEmpty() || first.equals(second);
  }
}
