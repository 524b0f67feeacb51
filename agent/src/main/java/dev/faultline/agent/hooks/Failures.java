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
      OtherExceptions.forget(cause);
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
}
