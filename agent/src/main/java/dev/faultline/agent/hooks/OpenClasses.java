package dev.faultline.agent.hooks;

import dev.faultline.agent.runtime.Tests;
import org.jspecify.annotations.Nullable;

/** The suites, classes and fixtures that a thread has entered and not yet left. */
final class OpenClasses {
  private static final ThreadLocal<OpenClasses> INNERMOST = new ThreadLocal<>();

  private final @Nullable OpenClasses outer = INNERMOST.get();
  private final Object key;
  private final @Nullable String className;

  private OpenClasses(Object key, @Nullable String className) {
    this.key = key;
    this.className = className;
  }

  /** The name is null for a suite, whose fixtures serve the tests of any class. */
  static void enter(Object key, @Nullable String className) {
    OpenClasses innermost = INNERMOST.get();
    if (innermost == null || !innermost.key.equals(key)) {
      moveTo(new OpenClasses(key, className));
    }
  }

  static void leave(Object key) {
    OpenClasses innermost = INNERMOST.get();
    if (innermost != null && innermost.key.equals(key)) {
      moveTo(innermost.outer);
    }
  }

  private static void moveTo(@Nullable OpenClasses innermost) {
    INNERMOST.set(innermost);
    if (OpenTests.current() == null) {
      Tests.enterClass(innermost == null ? null : innermost.className);
    }
  }
}
