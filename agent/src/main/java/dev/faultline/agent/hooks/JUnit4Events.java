package dev.faultline.agent.hooks;

import org.jspecify.annotations.Nullable;

/** The events of JUnit 4's {@code RunNotifier}. */
final class JUnit4Events {
  private JUnit4Events() {}

  static void on(String event, Object notifier, Object argument)
      throws ReflectiveOperationException {
    if (event.equals("fireTestSuiteStarted")) {
      OpenTests.enterClass();
      return;
    }
    boolean failed = event.equals("fireTestFailure");
    boolean assumed = event.equals("fireTestAssumptionFailed");
    Object description = failed || assumed ? Getters.get(argument, "getDescription") : argument;
    if (event.equals("fireTestStarted")) {
      if (!OpenTests.isNested(notifier)) {
        OpenTests.start(notifier, description, id(description));
      }
      return;
    }
    Throwable cause = failed ? (Throwable) Getters.find(argument, "getException") : null;
    OpenTest open = find(notifier, description);
    if (event.equals("fireTestFinished")) {
      if (open != null) {
        OpenTests.finish(open);
      }
    } else if (open != null && failed) {
      open.fail(cause);
    } else if (open != null) {
      open.skip();
    } else if (!OpenTests.isNested(notifier)) {
      if (failed) {
        OpenTests.failedOutside(id(description), cause);
      } else {
        OpenTests.skipped(id(description));
      }
    }
  }

  /** The notifier was told to stop, so the test that it just announced will not run. */
  static void refused(Object notifier) {
    OpenTest test = OpenTests.current();
    if (test != null && test.source == notifier) {
      test.skip();
      OpenTests.finish(test);
    }
  }

  /** A runner may describe a test anew for each event. */
  private static @Nullable OpenTest find(Object notifier, Object description) {
    OpenTest same = OpenTests.find(notifier, description);
    if (same == null) {
      for (OpenTest test : OpenTests.all()) {
        if (test.source == notifier && test.key.equals(description)) {
          return test;
        }
      }
    }
    return same;
  }

  private static String id(Object description) throws ReflectiveOperationException {
    return TestIds.ofDisplayName((String) Getters.get(description, "getDisplayName"));
  }
}
