package dev.faultline.agent.hooks;

import dev.faultline.agent.runtime.Recorder;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.IdentityHashMap;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * Narrows what a build has found to the tests that the user chose. A build tool's own filters would
 * replace its selection, or widen it. The property {@code faultline.select} names a file with the
 * patterns, and with the jar of the runner, which knows each framework's types.
 */
final class ChosenTests {
  private static final Properties SETTINGS = new Properties();
  private static final IdentityHashMap<ClassLoader, Object> BY_LOADER = new IdentityHashMap<>();

  private ChosenTests() {}

  static void load() throws IOException {
    String file = System.getProperty("faultline.select");
    if (file != null) {
      try (Reader in =
          Files.newBufferedReader(Paths.get(URI.create(file)), StandardCharsets.UTF_8)) {
        SETTINGS.load(in);
      }
    }
  }

  static boolean areNarrowed() {
    return !SETTINGS.isEmpty();
  }

  /**
   * Calls a method of the runner's {@code Narrowing}, unless a test is running tests of its own.
   */
  static @Nullable Object narrow(String framework, Class<?> owner, Object tests) {
    if (OpenTests.current() != null) {
      return tests;
    }
    try {
      Object narrowing = narrowingIn(owner.getClassLoader());
      return narrowing
          .getClass()
          .getMethod(framework, Class.class, Object.class)
          .invoke(narrowing, owner, tests);
    } catch (ReflectiveOperationException | IOException | RuntimeException | LinkageError e) {
      Recorder.warn(
          "Tests ran that were not chosen, because their framework could not be filtered: "
              + (e.getCause() == null ? e : e.getCause()));
      return tests;
    }
  }

  private static synchronized Object narrowingIn(ClassLoader parent)
      throws IOException, ReflectiveOperationException {
    Object narrowing = BY_LOADER.get(parent);
    if (narrowing == null) {
      URL[] jar = {new File(SETTINGS.getProperty("runner")).toURI().toURL()};
      narrowing =
          new URLClassLoader(jar, parent)
              .loadClass("dev.faultline.runner.Narrowing")
              .getConstructor(Properties.class)
              .newInstance(SETTINGS);
      BY_LOADER.put(parent, narrowing);
    }
    return narrowing;
  }
}
