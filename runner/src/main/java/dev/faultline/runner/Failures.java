package dev.faultline.runner;

import java.io.PrintWriter;
import java.io.StringWriter;

/** Prints the exception that failed a test. Its methods are the user's code, and may throw. */
final class Failures {
  private static final int MAX_LINE = 2000;

  private Failures() {}

  static String print(Throwable cause) {
    StringWriter text = new StringWriter();
    try {
      cause.printStackTrace(
          new PrintWriter(text) {
            /** A message is printed in one call, and may be of any length. */
            @Override
            public void write(String line) {
              write(line, 0, Math.min(line.length(), MAX_LINE));
            }
          });
      return text.toString();
    } catch (Throwable unprintable) {
      return cause.getClass().getName();
    }
  }
}
