package dev.faultline.agent.hooks;

import java.io.PrintWriter;
import java.io.StringWriter;

/** Reads the exception that failed a test. Its methods are the user's code and may throw. */
final class Failures {
  private static final int MAX_CHARS = 64 * 1024;

  private Failures() {}

  static String print(Throwable cause) {
    try {
      StringWriter writer = new StringWriter();
      cause.printStackTrace(new PrintWriter(writer));
      String text = writer.toString();
      // The frames come after the message, so a long message loses its middle.
      return text.length() <= MAX_CHARS
          ? text
          : text.substring(0, MAX_CHARS / 2)
              + " ... "
              + text.substring(text.length() - MAX_CHARS / 2);
    } catch (Throwable unprintable) {
      return cause.getClass().getName();
    }
  }

  /** Whether a framework's own time limit ended the test. */
  static boolean isTimeout(Throwable cause) {
    switch (cause.getClass().getName()) {
      case "org.junit.runners.model.TestTimedOutException":
      case "org.testng.internal.thread.ThreadTimeoutException":
        return true;
      case "java.lang.Exception":
        return String.valueOf(cause.getMessage()).startsWith("test timed out after ");
      case "org.opentest4j.AssertionFailedError":
        return String.valueOf(cause.getMessage()).contains("execution timed out after ");
      case "java.util.concurrent.TimeoutException":
        StackTraceElement[] frames = cause.getStackTrace();
        return String.valueOf(cause.getMessage()).contains(" timed out after ")
            && (frames.length == 0 || frames[0].getClassName().startsWith("org.junit."));
      default:
        return false;
    }
  }
}
