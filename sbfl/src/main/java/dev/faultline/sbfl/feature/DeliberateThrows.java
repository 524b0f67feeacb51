package dev.faultline.sbfl.feature;

import dev.faultline.spectra.Location;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the lines of a stack trace that do nothing but throw on purpose. */
final class DeliberateThrows {
  /** What the JVM throws when an instruction goes wrong. Such a line is a suspect like any. */
  private static final Pattern IMPLICIT =
      Pattern.compile(
          "java\\.lang\\.(?:NullPointer|ArrayIndexOutOfBounds|ArrayStore|NegativeArraySize"
              + "|ClassCast|ArithmeticException: / by zero|\\w+Error)");

  private DeliberateThrows() {}

  static Set<Integer> in(String trace, RankedLines candidates) {
    Set<Integer> lines = new HashSet<>();
    for (String exception : StackFrames.exceptions(trace)) {
      if (IMPLICIT.matcher(exception).lookingAt()) {
        continue;
      }
      boolean top = true;
      for (Optional<Location> frame : StackFrames.in(exception)) {
        Integer line = frame.map(candidates::lineAt).orElse(null);
        if (line != null && onlyThrows(candidates.tokens(line), top)) {
          lines.add(line);
        }
        top = false;
      }
    }
    return lines;
  }

  /** The top frame made the exception, but its line may hold the guard as well. */
  private static boolean onlyThrows(List<String> tokens, boolean top) {
    return tokens.indexOf("throw") == 0 || (top && !tokens.contains("if"));
  }
}
