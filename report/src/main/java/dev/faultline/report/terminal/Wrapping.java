package dev.faultline.report.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds where a line breaks to fit a width: at a space if there is one, or else inside a word. A
 * quoted text counts as one word, since its spaces may be what matters.
 */
final class Wrapping {
  private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'[ \"]'");

  /** Stands for a space between quotes. No line that is safe to print has it. */
  private static final char KEPT = '\0';

  /** The characters of one line on the screen, and the spaces in front of them. */
  record Piece(int indent, int start, int end) {}

  private Wrapping() {}

  /** Later pieces are indented a little further than the first, which has its own indentation. */
  static List<Piece> of(String text, int width) {
    String line =
        QUOTED
            .matcher(text)
            .replaceAll(quoted -> Matcher.quoteReplacement(quoted.group().replace(' ', KEPT)));
    int own = line.length() - line.stripLeading().length();
    int hanging = Math.min(own + 2, width / 2);
    List<Piece> pieces = new ArrayList<>();
    int indent = 0;
    int start = 0;
    while (line.codePointCount(start, line.length()) > width - indent) {
      int limit = line.offsetByCodePoints(start, width - indent);
      int space = line.lastIndexOf(' ', limit);
      boolean atSpace = space > Math.max(start, own) && fits(line, space + 1, width - hanging);
      int end = atSpace ? space : awayFromSpaces(line, start, limit);
      pieces.add(new Piece(indent, start, end));
      start = atSpace ? end + 1 : end;
      indent = hanging;
    }
    pieces.add(new Piece(indent, start, line.length()));
    return pieces;
  }

  /** A space at either end of a line could not be seen. */
  private static int awayFromSpaces(String line, int start, int limit) {
    for (int at = limit; at > start; at = line.offsetByCodePoints(at, -1)) {
      if (line.charAt(at - 1) != KEPT && line.charAt(at) != KEPT) {
        return at;
      }
    }
    return limit;
  }

  /** A word that no line can hold may as well start on this one. */
  private static boolean fits(String line, int wordStart, int width) {
    int end = line.indexOf(' ', wordStart);
    return line.codePointCount(wordStart, end < 0 ? line.length() : end) <= width;
  }
}
