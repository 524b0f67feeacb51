package dev.faultline.report.terminal;

import dev.faultline.spectra.failure.Mismatch;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The expected value above the actual one, from just before their first difference. */
record MismatchLines(Mismatch values) {
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Z}\\p{C}]");
  private static final String EXPECTED = "expected: ";
  private static final String ACTUAL = "actual:   ";
  private static final int SHORT = 30;
  private static final int CONTEXT = 20;
  private static final int LONGEST = 200;

  /** Whether a reader of the message could miss the difference. A mask may hide it, or fake one. */
  boolean isHardToSee() {
    return !values.expected().equals(values.actual())
        && !(values.expected() + values.actual()).contains("<masked")
        && (Math.max(values.expected().length(), values.actual().length()) > SHORT
            || differsInWhiteSpace());
  }

  private boolean differsInWhiteSpace() {
    int at = values.firstDifference();
    return INVISIBLE.matcher(values.expected().substring(at)).lookingAt()
        || INVISIBLE.matcher(values.actual().substring(at)).lookingAt();
  }

  void print(String indent, Terminal terminal) {
    int room = Math.min(LONGEST, terminal.width() - indent.length() - EXPECTED.length());
    int at = values.firstDifference();
    if (at > 0 && Character.isHighSurrogate(values.expected().charAt(at - 1))) {
      at--;
    }
    String shared =
        PlainText.end(visible(values.expected().substring(0, at)), sharedRoom(room, at));
    String expected = shared + visible(values.expected().substring(at));
    String actual = shared + visible(values.actual().substring(at));
    terminal.println(Style.GREEN, indent + EXPECTED + PlainText.line(expected, room));
    terminal.println(Style.RED, indent + ACTUAL + PlainText.line(actual, room));
    terminal.println(
        indent + " ".repeat(EXPECTED.length() + shared.codePointCount(0, shared.length())) + "^");
  }

  /** What the values share gets the room that their different ends leave. */
  private int sharedRoom(int room, int at) {
    int rest =
        Math.max(
            visible(values.expected().substring(at)).length(),
            visible(values.actual().substring(at)).length());
    return Math.max(Math.min(CONTEXT, room / 2), room - Math.max(1, rest));
  }

  private String visible(String text) {
    String space = differsInWhiteSpace() ? "·" : " ";
    return INVISIBLE
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(name(found, space)));
  }

  private static String name(MatchResult character, String space) {
    return switch (character.group()) {
      case " " -> space;
      case "\n" -> "\\n";
      case "\r" -> "\\r";
      case "\t" -> "\\t";
      default -> "\\u%04x".formatted(character.group().codePointAt(0));
    };
  }
}
