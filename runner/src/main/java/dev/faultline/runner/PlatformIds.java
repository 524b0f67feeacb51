package dev.faultline.runner;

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
    String className = null;
    MethodSource method = null;
    TestIdentifier root = test;
    for (TestIdentifier node = test; node != null; node = plan.getParent(node).orElse(null)) {
      TestSource source = node.getSource().orElse(null);
      if (source instanceof MethodSource) {
        method = (MethodSource) source;
      } else if (source instanceof ClassSource && className == null) {
        className = ((ClassSource) source).getClassName();
      }
      root = node;
    }
    if (method == null) {
      return TestIds.of(
          className == null ? root.getDisplayName() : className,
          test.isTest() ? test.getDisplayName() : TestIds.CLASS_LEVEL);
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

  /** The class that this node stands for; empty if it is something else. */
  static String className(TestIdentifier node) {
    TestSource source = node.getSource().orElse(null);
    return source instanceof ClassSource ? ((ClassSource) source).getClassName() : "";
  }
}
