package dev.faultline.agent.hooks;

import dev.faultline.trace.TraceFormat;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Marks the tests that a build runs again after a failure in their class. Surefire does so in a new
 * run of the framework. Gradle does so in a new JVM, which learns of the failures from the file
 * that the property {@code faultline.failures} names.
 */
final class Retries {
  private static final Object EARLIER_JVM = new Object();

  /** For each class with a failure, the run of the framework that had the first. */
  private static final Map<String, Object> FAILED_IN = new ConcurrentHashMap<>();

  private static volatile boolean expected;
  private static @Nullable OutputStream shared;

  private Retries() {}

  static void load() throws IOException {
    String name = System.getProperty("faultline.failures");
    if (name != null) {
      Path file = Paths.get(URI.create(name));
      shared = new FileOutputStream(file.toFile(), true);
      for (String failed : Files.readAllLines(file, StandardCharsets.UTF_8)) {
        FAILED_IN.put(failed, EARLIER_JVM);
      }
    }
  }

  /** The build has said that it retries in this JVM. */
  static void expect() {
    expected = true;
  }

  static String marked(Object run, String id) {
    Object first = FAILED_IN.get(className(id));
    return first == EARLIER_JVM || (expected && first != null && first != run)
        ? id + TraceFormat.RETRY
        : id;
  }

  static void failed(Object run, String id) {
    if (FAILED_IN.putIfAbsent(className(id), run) == null && shared != null) {
      try {
        shared.write((className(id) + "\n").getBytes(StandardCharsets.UTF_8));
      } catch (IOException e) {
        // The attempts then stay rows of their own.
      }
    }
  }

  private static String className(String id) {
    return id.substring(0, id.indexOf('#') + 1);
  }
}
