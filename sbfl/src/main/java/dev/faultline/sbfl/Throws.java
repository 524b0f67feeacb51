package dev.faultline.sbfl;

import dev.faultline.spectra.Location;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the lines of a stack trace that do nothing but throw on purpose. */
final class Throws {
  /** A frame, after any class loader and module: its package, its file and its line. */
  private static final Pattern FRAME =
      Pattern.compile(
          "^[ \\t]+at (?:[^\\s(]*/)?([^\\s(/]*\\.)?[^\\s(./]+\\.[^(./]+"
              + "\\((?:([^:()]+):(\\d{1,9})\\))?",
          Pattern.MULTILINE);

  private static final Pattern CAUSE = Pattern.compile("^Caused by: ", Pattern.MULTILINE);

  /** What the JVM throws when an instruction goes wrong. Such a line is a suspect like any. */
  private static final Pattern IMPLICIT =
      Pattern.compile(
          "java\\.lang\\.(?:NullPointer|ArrayIndexOutOfBounds|ArrayStore|NegativeArraySize"
              + "|ClassCast|ArithmeticException: / by zero|\\w+Error)");

  private Throws() {}

  static Set<Integer> in(String trace, Code code) {
    Set<Integer> lines = new HashSet<>();
    for (String exception : CAUSE.split(trace, -1)) {
      boolean created = !IMPLICIT.matcher(exception).lookingAt();
      Matcher frame = FRAME.matcher(exception);
      for (boolean top = true; frame.find(); top = false) {
        Integer line = lineOf(frame, code);
        if (line != null && created && onlyThrows(code.tokens(line), top)) {
          lines.add(line);
        }
      }
    }
    return lines;
  }

  /** The top frame made the exception, but its line may hold the guard as well. */
  private static boolean onlyThrows(List<String> tokens, boolean top) {
    return tokens.indexOf("throw") == 0 || (top && !tokens.contains("if"));
  }

  private static @Nullable Integer lineOf(Matcher frame, Code code) {
    if (frame.group(2) == null) {
      return null;
    }
    String directory = frame.group(1) == null ? "" : frame.group(1).replace('.', '/');
    return code.lineAt(new Location(directory + frame.group(2), Integer.parseInt(frame.group(3))));
  }
}
