package dev.faultline.agent.hooks;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of JUnit 4's {@code RunNotifier}. */
final class JUnit4Events {
  private JUnit4Events() {}

  static void on(String event, Object notifier, Object argument)
      throws ReflectiveOperationException {
    if (event.equals("fireTestSuiteStarted")) {
      OpenClasses.enter(argument, testClass(argument));
      return;
    }
    if (event.equals("fireTestSuiteFinished")) {
      OpenClasses.leave(argument);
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
    OpenTest open = OpenTests.findEqual(notifier, description);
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

  /** The class whose own tests a description holds; null if it gathers other classes. */
  private static @Nullable String testClass(Object description)
      throws ReflectiveOperationException {
    Object first = description;
    while (!Getters.is(first, "isTest")) {
      first = ((List<?>) Getters.get(first, "getChildren")).get(0);
    }
    String name = (String) Getters.get(description, "getClassName");
    return name.equals(Getters.get(first, "getClassName")) ? name : null;
  }

  private static String id(Object description) throws ReflectiveOperationException {
    return TestIds.ofDisplayName((String) Getters.get(description, "getDisplayName"));
  }
}
