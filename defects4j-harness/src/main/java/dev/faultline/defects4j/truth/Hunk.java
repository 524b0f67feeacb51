package dev.faultline.defects4j.truth;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One hunk of a unified diff.
 *
 * @param stated the line of the new side at which the header says that the hunk starts
 * @param lines each starts with its mark: a space, a plus or a minus
 */
record Hunk(int stated, List<String> lines) {
  private static final Pattern HEADER =
      Pattern.compile("@@ -\\d+(?:,(\\d+))? \\+(\\d+)(?:,(\\d+))? @@");

  /** A patch and its source may differ in white space and in their encodings. */
  private static final Pattern IGNORED = Pattern.compile("[^!-~]");

  /** Takes the hunk's lines from {@code rest}, if {@code line} is a header. */
  static Optional<Hunk> read(String line, Iterator<String> rest) {
    Matcher header = HEADER.matcher(line);
    if (!header.lookingAt()) {
      return Optional.empty();
    }
    int oldSide = header.group(1) == null ? 1 : Integer.parseInt(header.group(1));
    int newSide = header.group(3) == null ? 1 : Integer.parseInt(header.group(3));
    // An empty side is numbered by the line before it.
    int stated = Integer.parseInt(header.group(2)) + (newSide == 0 ? 1 : 0);
    List<String> lines = new ArrayList<>();
    while ((oldSide > 0 || newSide > 0) && rest.hasNext()) {
      String next = rest.next();
      if (!next.startsWith("\\")) {
        lines.add(next.isEmpty() ? " " : next);
        oldSide -= next.startsWith("+") ? 0 : 1;
        newSide -= next.startsWith("-") ? 0 : 1;
      }
    }
    return Optional.of(new Hunk(stated, lines));
  }

  /**
   * Where the hunk starts in the source of its new side. Some of Defects4J's headers are wrong, so
   * this is the nearest place with the hunk's text, as for {@code git apply}.
   */
  int startIn(String source) {
    List<String> text = source.lines().map(Hunk::comparable).toList();
    List<String> wanted =
        lines.stream()
            .filter(line -> !line.startsWith("-"))
            .map(line -> comparable(line.substring(1)))
            .toList();
    return IntStream.rangeClosed(1, text.size() - wanted.size() + 1)
        .filter(start -> text.subList(start - 1, start - 1 + wanted.size()).equals(wanted))
        .boxed()
        .min(Comparator.comparingInt(start -> Math.abs(start - stated)))
        .orElse(stated);
  }

  private static String comparable(String line) {
    return IGNORED.matcher(line).replaceAll("");
  }
}
