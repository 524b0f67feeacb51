package dev.faultline.sbfl.feature;

import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.failure.StackFrame;
import dev.faultline.spectra.failure.Thrown;
import java.util.HashSet;
import java.util.List;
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
    for (Thrown exception : FailureParts.of(trace).chain()) {
      if (IMPLICIT.matcher(exception.heading()).lookingAt()) {
        continue;
      }
      boolean top = true;
      for (StackFrame frame : exception.frames()) {
        Integer line = frame.line().map(candidates::lineAt).orElse(null);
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
