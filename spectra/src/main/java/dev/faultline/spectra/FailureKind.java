package dev.faultline.spectra;

import java.util.regex.Pattern;

/** How a test failed. {@link #of} is the one place that reads this from a failure's text. */
@Api
public enum FailureKind {
  /** The test did not fail. */
  NONE,
  ASSERTION,
  /** Any other exception, or a failure of which nothing is known. */
  EXCEPTION,
  /** A time limit stopped it. */
  TIMEOUT,
  /** It came to its end, but later than an assertion allows. */
  TOO_SLOW,
  /** The JVM ended while it ran. */
  JVM_DEATH;

  /** The limits of JUnit 4 before and since 4.12, TestNG, JUnit 5, and Faultline itself. */
  private static final Pattern STOPPED =
      Pattern.compile(
          "java\\.lang\\.Exception: test timed out after "
              + "|org\\.junit\\.runners\\.model\\.TestTimedOutException"
              + "|org\\.testng\\.internal\\.thread\\.ThreadTimeoutException"
              + "|org\\.opentest4j\\.AssertionFailedError: .*execution timed out after \\d"
              + "|java\\.util\\.concurrent\\.TimeoutException: (.*\\) )?timed out after \\d");

  private static final Pattern LATE =
      Pattern.compile("org\\.opentest4j\\.AssertionFailedError: .*execution exceeded timeout of ");

  /** Only a class's name is known, not what it extends. */
  private static final Pattern ASSERTED =
      Pattern.compile(
          "[\\w.$]*(Assert\\w*Error\\w*|ComparisonFailure\\w*|MultipleFailuresError)(:|$)"
              + "|org\\.mockito\\.exceptions\\.verification\\."
              + "|(Wanted but not invoked|Argument\\(s\\) are different)");

  /** The kind of a failure, given the exception as Java prints it. */
  public static FailureKind of(String failure) {
    String heading = failure.stripLeading().lines().findFirst().orElse("");
    if (STOPPED.matcher(heading).lookingAt()) {
      return TIMEOUT;
    }
    if (LATE.matcher(heading).lookingAt()) {
      return TOO_SLOW;
    }
    return ASSERTED.matcher(heading).lookingAt() ? ASSERTION : EXCEPTION;
  }

  /** Whether the test might have passed, had it been faster. */
  public boolean isAboutTime() {
    return this == TIMEOUT || this == TOO_SLOW;
  }
}
