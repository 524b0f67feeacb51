package dev.faultline.runner;

import java.util.Arrays;
import java.util.Collections;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * Takes the tests that were not chosen out of what a build is about to run. The agent calls the
 * method that is named after the framework, and each returns what is to run.
 */
public final class Narrowing {
  private final Selection selection;

  /** {@code includes} and {@code excludes} each hold one of the {@link TestPatterns} a line. */
  public Narrowing(Properties settings) {
    selection =
        new Selection(
            patterns(settings.getProperty("includes")),
            patterns(settings.getProperty("excludes")),
            /* ordered= */ false,
            Collections.emptySet(),
            new History(Collections.emptyList()));
  }

  private static TestPatterns patterns(String lines) {
    return new TestPatterns(
        lines.isEmpty() ? Collections.emptyList() : Arrays.asList(lines.split("\n")));
  }

  public Object junit3(Class<?> root, Object test) throws ReflectiveOperationException {
    return JUnit3Narrowing.narrow(test, root.getName(), selection)
        ? test
        : JUnit3Narrowing.nothing();
  }

  public Object junit4(Class<?> root, Object runner) throws ReflectiveOperationException {
    return vintage(root, runner) == null ? JUnit4Narrowing.nothing(root) : runner;
  }

  public @Nullable Object vintage(Class<?> root, Object runner)
      throws ReflectiveOperationException {
    return JUnit4Narrowing.narrow(runner, root.getName(), selection) ? runner : null;
  }

  public Object platform(Class<?> engine, Object descriptor) {
    PlatformNarrowing.narrow(descriptor, selection);
    return descriptor;
  }

  public Object testNg(Class<?> type, Object runner) throws ReflectiveOperationException {
    TestNgInterceptor.addTo(runner, selection);
    return runner;
  }
}
