package dev.faultline.runner;

import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Names the JUnit Platform's tests as the agent does. */
final class PlatformIds {
  private PlatformIds() {}

  static String of(TestIdentifier test, TestPlan plan) {
    List<TestIdentifier> path = new ArrayList<>();
    for (TestIdentifier node = test; node != null; node = plan.getParent(node).orElse(null)) {
      path.add(node);
    }
    return of(path);
  }

  /** The path leads from the test to its engine. */
  static String of(List<TestIdentifier> path) {
    TestIdentifier test = path.get(0);
    String className = null;
    MethodSource method = null;
    for (TestIdentifier node : path) {
      TestSource source = node.getSource().orElse(null);
      if (source instanceof MethodSource) {
        method = (MethodSource) source;
      } else if (source instanceof ClassSource && className == null) {
        className = ((ClassSource) source).getClassName();
      }
    }
    if (method == null) {
      String owner = className == null ? path.get(path.size() - 1).getDisplayName() : className;
      return test.isTest()
          ? TestIds.of(owner, test.getDisplayName()) + feature(path)
          : TestIds.of(owner, TestIds.CLASS_LEVEL);
    }
    StringBuilder name = new StringBuilder(method.getMethodName());
    for (UniqueId.Segment segment : UniqueId.parse(test.getUniqueId()).getSegments()) {
      String value = segment.getValue();
      if (value.startsWith("#")) {
        name.append('[').append(value, 1, value.length()).append(']');
      }
    }
    return TestIds.of(method.getClassName(), name.toString());
  }

  private static String feature(List<TestIdentifier> path) {
    String names = "";
    for (TestIdentifier node : path.subList(1, path.size())) {
      names = node.getDisplayName() + (names.isEmpty() ? "" : " > " + names);
      List<UniqueId.Segment> segments = UniqueId.parse(node.getUniqueId()).getSegments();
      UniqueId.Segment last = segments.get(segments.size() - 1);
      if (last.getType().equals("feature")) {
        return TestIds.oneLine(
            "[" + last.getValue().replaceFirst("^classpath:/?|^file:.*/", "") + ": " + names + "]");
      }
    }
    return "";
  }

  /** The class that this node stands for; empty if it is something else. */
  static String className(TestIdentifier node) {
    TestSource source = node.getSource().orElse(null);
    return source instanceof ClassSource ? ((ClassSource) source).getClassName() : "";
  }
}
