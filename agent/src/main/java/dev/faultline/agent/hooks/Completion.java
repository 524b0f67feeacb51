package dev.faultline.agent.hooks;

import dev.faultline.agent.runtime.Recorder;
import dev.faultline.trace.TraceFormat;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Notes in the trace that a test framework was loaded, and later that the JVM ended after the
 * framework had finished. A trace with the first note alone lacks tests: a fixture called {@code
 * System.exit}, or the JVM crashed or was killed.
 */
final class Completion implements Runnable {
  /** The thread that started the framework, and that stays inside it until its tests are over. */
  private static final AtomicReference<Thread> TESTING = new AtomicReference<>();

  private Completion() {}

  static void install() {
    Runtime.getRuntime().addShutdownHook(new Thread(new Completion(), "faultline-completion"));
  }

  static void frameworkLoaded() {
    if (TESTING.compareAndSet(null, Thread.currentThread())) {
      Recorder.note(TraceFormat.TESTING);
    }
  }

  @Override
  public void run() {
    Thread testing = TESTING.get();
    try {
      if (testing == null || isMidway(testing.getStackTrace())) {
        return;
      }
    } catch (SecurityException e) {
      // A test's security manager hides the stack. The JVM has at least shut down in good order.
    }
    Recorder.note(TraceFormat.FINISHED);
  }

  /** A framework's own main method may call {@code System.exit} once it has finished. */
  static boolean isMidway(StackTraceElement[] stack) {
    boolean exiting = false;
    boolean callerSeen = false;
    for (StackTraceElement frame : stack) {
      String name = frame.getClassName();
      if (isFramework(name)) {
        return callerSeen || !exiting;
      }
      callerSeen |= exiting && !name.startsWith("java.");
      exiting |= name.equals("java.lang.Runtime") && frame.getMethodName().equals("exit");
    }
    return false;
  }

  static boolean isFramework(String className) {
    return className.startsWith("org.junit.")
        || className.startsWith("junit.")
        || className.startsWith("org.testng.");
  }
}
