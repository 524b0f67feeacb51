package dev.faultline.report.terminal;

import java.util.ArrayList;
import java.util.List;

/** Finds where a line breaks to fit a width: at a space if there is one, or else inside a word. */
final class Wrapping {
  /** The characters of one line on the screen, and the spaces in front of them. */
  record Piece(int indent, int start, int end) {}

  private Wrapping() {}

  /** Later pieces are indented a little further than the first, which has its own indentation. */
  static List<Piece> of(String line, int width) {
    int own = line.length() - line.stripLeading().length();
    int hanging = Math.min(own + 2, width / 2);
    List<Piece> pieces = new ArrayList<>();
    int indent = 0;
    int start = 0;
    while (line.codePointCount(start, line.length()) > width - indent) {
      int limit = line.offsetByCodePoints(start, width - indent);
      int space = line.lastIndexOf(' ', limit);
      boolean atSpace = space > Math.max(start, own) && fits(line, space + 1, width - hanging);
      pieces.add(new Piece(indent, start, atSpace ? space : limit));
      start = atSpace ? space + 1 : limit;
      indent = hanging;
    }
    pieces.add(new Piece(indent, start, line.length()));
    return pieces;
  }

  /** A word that no line can hold may as well start on this one. */
  private static boolean fits(String line, int wordStart, int width) {
    int end = line.indexOf(' ', wordStart);
    return line.codePointCount(wordStart, end < 0 ? line.length() : end) <= width;
  }
}
