package dev.faultline.agent.hooks;

/** The events of {@code junit.framework.TestResult}. */
final class JUnit3Events {
  private JUnit3Events() {}

  static void on(String event, Object result, Object[] arguments)
      throws ReflectiveOperationException {
    Object test = arguments[0];
    OpenTest open = OpenTests.find(result, test);
    if (open != null) {
      if (event.equals("endTest")) {
        OpenTests.finish(open);
      } else if (event.startsWith("add")) {
        open.fail((Throwable) arguments[1]);
      }
    } else if (!OpenTests.isNested(result)) {
      if (event.equals("startTest")) {
        OpenTests.start(result, test, id(test));
      } else if (event.startsWith("add")) {
        OpenTests.failedOutside(id(test), (Throwable) arguments[1]);
      }
    }
  }

  private static String id(Object test) throws ReflectiveOperationException {
    String name = test.getClass().getName();
    for (Class<?> type = test.getClass(); type != null; type = type.getSuperclass()) {
      if (type.getName().equals("junit.framework.TestCase")) {
        return TestIds.of(name, String.valueOf(Getters.find(test, "getName")));
      }
      if (type.getName().equals("junit.extensions.TestDecorator")) {
        return TestIds.of(name, TestIds.CLASS_LEVEL);
      }
    }
    return TestIds.ofDisplayName(test.toString());
  }
}
