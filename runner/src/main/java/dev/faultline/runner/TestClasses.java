package dev.faultline.runner;

import java.util.ArrayList;
import java.util.List;

/** Loads test classes, and fails those that cannot be loaded without stopping the others. */
final class TestClasses {
  /** A test may leave another context class loader behind, so the run's own is kept here. */
  static ClassLoader loader = TestClasses.class.getClassLoader();

  private TestClasses() {}

  @SuppressWarnings("ReturnValueIgnored")
  static List<Class<?>> load(List<String> names, Selection selection, Progress progress) {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : names) {
      if (!selection.wantsClass(name)) {
        continue;
      }
      progress.enterClass(name);
      try {
        Class<?> loaded = Class.forName(name, false, loader);
        // Links the class: a missing dependency would otherwise end a framework's whole discovery.
        loaded.getDeclaredMethods();
        classes.add(loaded);
      } catch (ClassNotFoundException | LinkageError e) {
        fail(name, e, progress);
      }
    }
    return classes;
  }

  /** Reports a class that its framework never got to announce. */
  static void fail(String name, Throwable cause, Progress progress) {
    Agent.abort(false, classLevelId(name), Failures.print(cause));
    progress.failed(classLevelId(name), cause);
  }

  private static String classLevelId(String name) {
    return TestIds.of(name, TestIds.CLASS_LEVEL);
  }
}
