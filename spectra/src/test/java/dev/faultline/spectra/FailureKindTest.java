package dev.faultline.spectra;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class FailureKindTest {
  @Test
  public void knowsEachFrameworksTimeLimit() {
    assertKind(
        FailureKind.TIMEOUT,
        "java.lang.Exception: test timed out after 50 milliseconds",
        "org.junit.runners.model.TestTimedOutException: test timed out after 50 milliseconds",
        "org.testng.internal.thread.ThreadTimeoutException: Method p.T.t() didn't finish",
        "org.opentest4j.AssertionFailedError: slow ==> execution timed out after 10 ms",
        "java.util.concurrent.TimeoutException: loops(int) timed out after 1 second",
        "java.util.concurrent.TimeoutException: timed out after 2 s");
    assertKind(
        FailureKind.TOO_SLOW,
        "org.opentest4j.AssertionFailedError: execution exceeded timeout of 10 ms by 4 ms");
  }

  @Test
  public void aMessageThatSpeaksOfTimeIsNoTimeout() {
    assertKind(
        FailureKind.EXCEPTION,
        "java.io.IOException: connection timed out after 3 s",
        "java.lang.IllegalStateException: java.lang.AssertionError: wrapped",
        "");
    assertKind(FailureKind.ASSERTION, "java.lang.AssertionError: expected:<timed out after 1>");
  }

  @Test
  public void knowsTheAssertionLibraries() {
    assertKind(
        FailureKind.ASSERTION,
        "java.lang.AssertionError",
        "junit.framework.AssertionFailedError: no",
        "org.junit.ComparisonFailure: expected:<a> but was:<b>",
        "org.opentest4j.MultipleFailuresError: Multiple Failures (2 failures)",
        "org.mockito.exceptions.verification.TooFewActualInvocations: ",
        "Wanted but not invoked:");
  }

  private static void assertKind(FailureKind kind, String... headings) {
    for (String heading : List.of(headings)) {
      assertThat(FailureKind.of(heading + "\n\tat p.T.t(T.java:1)")).as(heading).isEqualTo(kind);
    }
  }
}
