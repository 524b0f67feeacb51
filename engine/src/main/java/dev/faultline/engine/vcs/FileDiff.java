package dev.faultline.engine.vcs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What happened to one file, in its new line numbers.
 *
 * @param changed the lines that are new or edited
 * @param deletions the lines after which there is less code than there was
 */
record FileDiff(List<Integer> changed, List<Integer> deletions) {
  private static final Pattern HUNK =
      Pattern.compile(
          "^@@ -\\S+ \\+(\\d+)(?:,(\\d+))? @@.*\n((?:[-+\\\\].*\n)*+)",
          Pattern.MULTILINE | Pattern.UNIX_LINES);

  private static final Pattern NO_CODE =
      Pattern.compile("\\s*(?:$|/[/*]|\\*(?:[\\s/]|$)|#|import\\s)");

  static FileDiff ofNewFile(String text) {
    return new FileDiff(
        IntStream.rangeClosed(1, (int) text.lines().count()).boxed().toList(), List.of());
  }

  /** Reads a unified diff without context. */
  static FileDiff parse(String diff) {
    List<Integer> changed = new ArrayList<>();
    List<Integer> deletions = new ArrayList<>();
    for (Matcher hunk = HUNK.matcher(diff + "\n"); hunk.find(); ) {
      int first = Integer.parseInt(hunk.group(1));
      int count = hunk.group(2) == null ? 1 : Integer.parseInt(hunk.group(2));
      IntStream.range(first, first + count).forEach(changed::add);
      // A statement that was commented out is as good as deleted.
      if (codeLines(hunk.group(3), "-") > codeLines(hunk.group(3), "+")) {
        deletions.add(count == 0 ? first : first + count - 1);
      }
    }
    return new FileDiff(changed, deletions);
  }

  private static long codeLines(String hunk, String sign) {
    return hunk.lines()
        .filter(line -> line.startsWith(sign) && !NO_CODE.matcher(line.substring(1)).lookingAt())
        .count();
  }
}
