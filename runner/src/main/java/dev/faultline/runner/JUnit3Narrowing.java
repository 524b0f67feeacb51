package dev.faultline.runner;

import java.lang.reflect.Field;
import java.util.Iterator;
import java.util.List;
import junit.extensions.TestDecorator;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestSuite;

/**
 * Removes tests from JUnit 3's suites, at any depth. They offer no way to, so it is by reflection.
 */
final class JUnit3Narrowing {
  private JUnit3Narrowing() {}

  static Object nothing() {
    return new TestSuite();
  }

  /** Returns whether any test is left. */
  static boolean narrow(Object test, String root, Selection selection)
      throws ReflectiveOperationException {
    if (test instanceof TestDecorator) {
      return narrow(((TestDecorator) test).getTest(), root, selection);
    }
    if (test instanceof TestSuite) {
      Field field = TestSuite.class.getDeclaredField("fTests");
      field.setAccessible(true);
      List<?> children = (List<?>) field.get(test);
      for (Iterator<?> each = children.iterator(); each.hasNext(); ) {
        if (!narrow(each.next(), root, selection)) {
          each.remove();
        }
      }
      return !children.isEmpty();
    }
    if (test.getClass().getName().equals("junit.framework.JUnit4TestAdapter")) {
      return JUnit4Run.filter(test, root, selection);
    }
    return selection.wants(
        root,
        test instanceof TestCase
            ? JUnit3Run.id((Test) test)
            : TestIds.of(root, TestIds.CLASS_LEVEL));
  }
}
