package dev.faultline.runner;

import java.lang.reflect.Field;
import org.junit.internal.runners.JUnit38ClassRunner;
import org.junit.runner.Description;
import org.junit.runner.Runner;
import org.junit.runner.notification.RunNotifier;

/** Filters a runner that a build has made. */
final class JUnit4Narrowing {
  private JUnit4Narrowing() {}

  /** Returns whether any test is left. */
  static boolean narrow(Object runner, String root, Selection selection)
      throws ReflectiveOperationException {
    if (runner instanceof JUnit38ClassRunner) {
      // Its own filter stops at the first level of a suite.
      for (Field field : JUnit38ClassRunner.class.getDeclaredFields()) {
        if (field.getType() == junit.framework.Test.class) {
          field.setAccessible(true);
          return JUnit3Narrowing.narrow(field.get(runner), root, selection);
        }
      }
    }
    return JUnit4Run.wants(((Runner) runner).getDescription(), root, selection)
        && JUnit4Run.filter(runner, root, selection);
  }

  static Object nothing(Class<?> root) {
    return new Runner() {
      @Override
      public Description getDescription() {
        return Description.createSuiteDescription(root);
      }

      @Override
      public void run(RunNotifier notifier) {}
    };
  }
}
