package dev.faultline.agent.hooks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events that the JUnit Platform's launcher receives from its engines. */
final class PlatformEvents {
  /** Inside a {@code @Suite}, two launchers hear each event, one after the other. */
  private static final ThreadLocal<Object> LAST_ENDED = new ThreadLocal<>();

  private PlatformEvents() {}

  static void on(String event, Object launcher, Object[] arguments)
      throws ReflectiveOperationException {
    Object node = arguments[0];
    // An engine may describe a node anew for each event, as Kotest does.
    Object key = Getters.get(node, "getUniqueId");
    OpenTest open = OpenTests.findEqual(launcher, key);
    if (open == null
        && (OpenTests.isNested(launcher) || LAST_ENDED.get() == node || isHosted(node))) {
      return;
    }
    if (event.equals("executionStarted")) {
      // A node that is both, such as a data-driven feature, has its children as rows.
      if (Getters.is(node, "isTest") && !Getters.is(node, "isContainer")) {
        OpenTests.start(launcher, key, id(node));
      } else {
        OpenClasses.enter(key, testClass(node));
      }
      return;
    }
    LAST_ENDED.set(node);
    if (event.equals("executionSkipped")) {
      skip(node);
      return;
    }
    String status = Getters.get(arguments[1], "getStatus").toString();
    Throwable cause = (Throwable) Getters.find(arguments[1], "getThrowable");
    if (open != null) {
      if (status.equals("FAILED")) {
        open.fail(cause);
      } else if (status.equals("ABORTED")) {
        open.skip();
      }
      OpenTests.finish(open);
    } else if (status.equals("FAILED")) {
      OpenTests.failedOutside(id(node), cause);
    } else if (status.equals("ABORTED")) {
      OpenTests.skipped(id(node));
    }
    OpenClasses.leave(key);
  }

  private static @Nullable String testClass(Object node) throws ReflectiveOperationException {
    Object source = Getters.find(node, "getSource");
    String kind = source == null ? "" : source.getClass().getSimpleName();
    return source != null && kind.equals("ClassSource")
        ? (String) Getters.get(source, "getClassName")
        : null;
  }

  /** These engines run frameworks whose own hooks know more. */
  private static boolean isHosted(Object node) throws ReflectiveOperationException {
    for (Object segment : segments(node)) {
      if (Getters.get(segment, "getType").equals("engine")) {
        Object engine = Getters.get(segment, "getValue");
        if (engine.equals("junit-vintage") || engine.equals("testng")) {
          return true;
        }
      }
    }
    return false;
  }

  private static void skip(Object node) throws ReflectiveOperationException {
    Collection<?> children = (Collection<?>) Getters.get(node, "getChildren");
    for (Object child : children) {
      skip(child);
    }
    if (children.isEmpty()) {
      OpenTests.skipped(id(node));
    }
  }

  /** The outermost method names a test, since a dynamic test may claim any source. */
  private static String id(Object test) throws ReflectiveOperationException {
    Object method = null;
    Object className = null;
    Object root = test;
    for (Object node = test; node != null; node = Getters.find(node, "getParent")) {
      Object source = Getters.find(node, "getSource");
      String kind = source == null ? "" : source.getClass().getSimpleName();
      if (kind.equals("MethodSource")) {
        method = source;
      } else if (source != null && kind.equals("ClassSource") && className == null) {
        className = Getters.get(source, "getClassName");
      }
      root = node;
    }
    if (method == null) {
      return TestIds.of(
              className == null ? Getters.get(root, "getDisplayName") : className,
              Getters.is(test, "isTest")
                  ? (String) Getters.get(test, "getDisplayName")
                  : TestIds.CLASS_LEVEL)
          + feature(test);
    }
    StringBuilder name = new StringBuilder((String) Getters.get(method, "getMethodName"));
    for (Object segment : segments(test)) {
      String value = (String) Getters.get(segment, "getValue");
      if (value.startsWith("#")) {
        name.append('[').append(value.substring(1)).append(']');
      }
    }
    return TestIds.of(Getters.get(method, "getClassName"), name.toString());
  }

  /** Where a Cucumber scenario stands, since its name need not be unique. Otherwise empty. */
  private static String feature(Object test) throws ReflectiveOperationException {
    List<String> names = new ArrayList<>();
    for (Object node = Getters.find(test, "getParent");
        node != null;
        node = Getters.find(node, "getParent")) {
      names.add(0, (String) Getters.get(node, "getDisplayName"));
      List<?> segments = segments(node);
      Object last = segments.get(segments.size() - 1);
      if (Getters.get(last, "getType").equals("feature") && Getters.is(test, "isTest")) {
        return TestIds.feature((String) Getters.get(last, "getValue"), names);
      }
    }
    return "";
  }

  private static List<?> segments(Object node) throws ReflectiveOperationException {
    return (List<?>) Getters.get(Getters.get(node, "getUniqueId"), "getSegments");
  }
}
