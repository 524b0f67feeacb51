package dev.faultline.engine.rerun;

import dev.faultline.trace.WatchedValue;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Words the values of one failing test. A long text is cut around the place where the failed check
 * found a difference.
 *
 * @param before what the actual text had just before that place
 * @param from what it had from there on
 */
record ValueFormat(String before, String from) {
  static final String MASKED = "<masked>";

  private static final int SHOWN = 60;
  private static final int CONTEXT = 20;

  /** As JUnit, TestNG, Hamcrest, AssertJ and Truth word it. */
  private static final Pattern EXPECTED = Pattern.compile("[Ee]xpected *:?\\s*(?:is )?[<\\[\"]?");

  private static final Pattern ACTUAL =
      Pattern.compile("[>\\]\"]?\\s+but:? (?:was|found) *:?\\s*[<\\[\"]?");

  static ValueFormat forFailure(String failure) {
    String message = failure.split("\\R\\tat ", 2)[0].stripTrailing();
    Matcher first = EXPECTED.matcher(message);
    Matcher second = ACTUAL.matcher(message);
    if (!first.find() || !second.find(first.end())) {
      return new ValueFormat("", "");
    }
    String expected = message.substring(first.end(), second.start());
    String actual = message.substring(second.end()).replaceFirst("[>\\]\"]$", "");
    int same = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
    if (same < 0) {
      return new ValueFormat("", "");
    }
    String before = actual.substring(0, same);
    String from = actual.substring(same);
    if (message.lines().findFirst().orElse("").contains("ComparisonFailure")
        && before.endsWith("[")) {
      // JUnit 4 has cut both texts itself, and put the difference in brackets.
      before = before.replaceAll("^\\.\\.\\.|\\[$", "");
      from = from.replaceFirst("]", "").replaceFirst("\\.\\.\\.$", "");
    }
    return new ValueFormat(
        before.substring(Math.max(0, before.length() - CONTEXT)),
        from.substring(0, Math.min(from.length(), CONTEXT)));
  }

  String of(WatchedValue value) {
    return switch (value.kind) {
      case MASKED -> MASKED;
      case CHARACTER -> "'" + escape(value.text, '\'') + "'";
      case STRING -> string(value.text);
      case LITERAL, SHAPE ->
          value.text.length() <= 2 * SHOWN ? value.text : value.text.substring(0, SHOWN) + "...";
    };
  }

  private String string(String text) {
    if (text.length() <= SHOWN) {
      return '"' + escape(text, '"') + '"';
    }
    int start = Math.max(0, Math.min(difference(text) - CONTEXT, text.length() - SHOWN));
    return (start > 0 ? "...\"" : "\"")
        + escape(text.substring(start, start + SHOWN), '"')
        + (start + SHOWN < text.length() ? "\"..." : "\"")
        + " (length "
        + text.length()
        + ")";
  }

  /** Where this text, which may be a part of the one that was checked, has that place. */
  private int difference(String text) {
    for (int context = CONTEXT; context > 0; context /= 2) {
      String head = before.substring(Math.max(0, before.length() - context));
      int at = text.indexOf(head + from.substring(0, Math.min(from.length(), context)));
      if (at >= 0) {
        return at + head.length();
      }
    }
    return before.isEmpty() || !text.endsWith(before) ? 0 : text.length();
  }

  /** As in Java source, so that a value is one line and shows what does not print. */
  private static String escape(String text, char quote) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              int named = "\n\r\t\\".indexOf(c);
              int type = Character.getType(c);
              if (named >= 0 || c == quote) {
                escaped.append('\\').append(named >= 0 ? "nrt\\".charAt(named) : quote);
              } else if (type == Character.CONTROL
                  || type == Character.FORMAT
                  || type == Character.SURROGATE
                  || (c != ' ' && Character.isSpaceChar(c))) {
                Character.toString(c)
                    .chars()
                    .forEach(unit -> escaped.append("\\u%04x".formatted(unit)));
              } else {
                escaped.appendCodePoint(c);
              }
            });
    return escaped.toString();
  }
}
