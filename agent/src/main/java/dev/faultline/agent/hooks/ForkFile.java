package dev.faultline.agent.hooks;

import dev.faultline.trace.ChaCha20;
import dev.faultline.trace.TraceFormat;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Notes how a build started this JVM, which test classes it runs and which tests fail, so that the
 * engine can run single tests again without the build. The notes hold the environment, so they are
 * no part of the trace, and are encrypted with a key that only the engine's processes know.
 */
public final class ForkFile {

  private static volatile @Nullable ForkFile open;

  private final OutputStream out;
  private final ChaCha20 cipher;
  private long written;
  private final JvmNotes jvm = new JvmNotes();
  private final Set<String> classes = new HashSet<>();
  private int failures;
  private volatile boolean described;

  private ForkFile(OutputStream out, ChaCha20 cipher) {
    this.cipher = cipher;
    this.out = out;
  }

  /** Opens the file now, since a test may install a security manager. */
  public static void startIn(File directory) {
    byte[] key = RunKeys.forNotes();
    if (key == null) {
      return;
    }
    long millis = System.currentTimeMillis();
    long nanos = System.nanoTime();
    try {
      OutputStream file = new FileOutputStream(new File(directory, millis + "-" + nanos));
      byte[] nonce = ByteBuffer.allocate(12).putInt((int) millis).putLong(nanos).array();
      file.write(nonce);
      open = new ForkFile(file, new ChaCha20(key, nonce));
    } catch (IOException | RuntimeException e) {
      // The engine then says that it does not know this JVM.
    }
  }

  static boolean isOpen() {
    return open != null;
  }

  /** At a framework's first call the build has set its properties, and no test has set any. */
  static void frameworkStarted(Object partOfFramework) {
    ForkFile file = open;
    if (file != null && !file.described) {
      file.describe(partOfFramework.getClass());
    }
  }

  /** Before the first test, a request to the JUnit Platform is the build's, or else a suite's. */
  static void platformRequested(Object builder) {
    ForkFile file = open;
    if (file == null || file.hasRunTests() || isInSuite()) {
      return;
    }
    file.describe(builder.getClass());
    try {
      Field parameters = builder.getClass().getDeclaredField("configurationParameters");
      parameters.setAccessible(true);
      // The Platform looks for its parameters among the system properties too.
      file.addProperties((Map<?, ?>) parameters.get(builder));
    } catch (ReflectiveOperationException | RuntimeException hidden) {
      // A test that needs them is then tried through its build.
    }
  }

  /** Notes system properties that are not set, but would give a test what its build gave it. */
  static void needsProperties(Map<?, ?> properties) {
    ForkFile file = open;
    if (file != null) {
      file.addProperties(properties);
    }
  }

  static void ran(String testId) {
    ForkFile file = open;
    if (file != null) {
      int hash = testId.indexOf('#');
      file.addClass(hash < 0 ? testId : testId.substring(0, hash));
    }
  }

  static void failed(String testId) {
    ran(testId);
    ForkFile file = open;
    if (file != null) {
      file.addFailure(testId.replace(TraceFormat.RETRY, ""));
    }
  }

  private synchronized void describe(Class<?> framework) {
    if (described) {
      return;
    }
    described = true;
    try {
      write(jvm.take(framework));
    } catch (RuntimeException | LinkageError refused) {
      // A security manager, or a JVM without java.management.
      open = null;
    }
  }

  private static boolean isInSuite() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getClassName().startsWith("org.junit.platform.suite.")) {
        return true;
      }
    }
    return false;
  }

  private synchronized boolean hasRunTests() {
    return !classes.isEmpty();
  }

  private synchronized void addProperties(Map<?, ?> properties) {
    for (Map.Entry<?, ?> property : properties.entrySet()) {
      write("property." + property.getKey(), String.valueOf(property.getValue()));
    }
  }

  private synchronized void addClass(String name) {
    if (classes.add(name)) {
      write("class." + (classes.size() - 1), name);
    }
  }

  private synchronized void addFailure(String testId) {
    write("failed." + failures++, testId);
  }

  private void write(String key, String value) {
    Properties note = new Properties();
    note.setProperty(key, value);
    write(note);
  }

  /** {@code Properties.store} would write the date, and so fix the default time zone. */
  private void write(Properties notes) {
    StringBuilder text = new StringBuilder();
    for (String key : notes.stringPropertyNames()) {
      escape(key, text).append('=');
      escape(notes.getProperty(key), text).append('\n');
    }
    try {
      byte[] bytes = text.toString().getBytes(StandardCharsets.US_ASCII);
      cipher.apply(bytes, 0, bytes.length, written);
      out.write(bytes);
      written += bytes.length;
    } catch (IOException e) {
      open = null;
    }
  }

  private static StringBuilder escape(String text, StringBuilder to) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > '#' && c <= '~' && c != '\\' && c != '=' && c != ':') {
        to.append(c);
      } else {
        to.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      }
    }
    return to;
  }
}
