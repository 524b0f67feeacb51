package dev.faultline.sbfl.feature;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Whether the line's file is marked as generated, so that nobody can fix the fault there. */
final class ToolWritten implements Feature {
  private static final Pattern MARK = Pattern.compile("\\s*@(?:\\w+\\.)*+Generated\\b");

  @Override
  public String name() {
    return "generated";
  }

  @Override
  public double[] measure(FailureSet failures) {
    RankedLines lines = failures.candidates();
    Map<String, Boolean> marked = new HashMap<>();
    return failures.each(
        line ->
            marked.computeIfAbsent(lines.element(line).file(), file -> isMarked(lines.textOf(file)))
                ? 1
                : 0);
  }

  /** Only a mark on the class counts, which stands before the first brace that ends a line. */
  private static boolean isMarked(List<String> text) {
    return text.stream()
        .takeWhile(line -> !line.endsWith("{"))
        .anyMatch(line -> MARK.matcher(line).lookingAt());
  }

  @Override
  public String high() {
    return "a tool wrote it, from something else that you can change";
  }
}
