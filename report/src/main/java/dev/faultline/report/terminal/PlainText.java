package dev.faultline.report.terminal;

import java.util.regex.Pattern;

/** Makes users' text safe to print: no escape codes, control characters or direction overrides. */
public final class PlainText {
  /** Control sequences (colours, cursor moves) and operating system commands (titles, links). */
  private static final Pattern ESCAPES =
      Pattern.compile("(?:\\e\\[|\\x9b)[0-?]*+[ -/]*+[@-~]|\\e\\][^\\a\\e\\n]*+(?:\\a|\\e\\\\)");

  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}&&[^\\n\\t]]");
  private static final Pattern BREAKS = Pattern.compile("\\R");

  /**
   * GitHub and Azure obey {@code ##[} anywhere in a log, and GitHub {@code ::} at a line's start.
   */
  private static final Pattern LOG_COMMAND = Pattern.compile("##(?=(?:vso)?\\[)");

  private static final Pattern LEADING_COLONS = Pattern.compile("^[\\s\\p{Z}]*+:(?=:)");

  private PlainText() {}

  /** Breaks with a space whatever a CI service would take for a command. */
  public static String noLogCommand(String line) {
    return LEADING_COLONS.matcher(LOG_COMMAND.matcher(line).replaceAll("$0 ")).replaceFirst("$0 ");
  }

  /** Keeps line breaks, as {@code \n}, and tabs. */
  public static String lines(String text) {
    if (text.chars().allMatch(c -> c >= ' ' && c <= '~')) {
      return text;
    }
    String visible = ESCAPES.matcher(text).replaceAll("");
    return CONTROLS.matcher(BREAKS.matcher(visible).replaceAll("\n")).replaceAll("");
  }

  /** Turns line breaks and tabs into spaces. */
  public static String line(String text) {
    return lines(text).replace('\n', ' ').replace('\t', ' ');
  }

  /** One line of at most this many characters, which ends in dots if it was cut. */
  public static String line(String text, int limit) {
    String line = line(text);
    return line.codePointCount(0, line.length()) <= limit
        ? line
        : line.substring(0, line.offsetByCodePoints(0, limit - 3)) + "...";
  }

  /** The last characters of a line, at most this many, which start with dots if it was cut. */
  static String end(String line, int limit) {
    return line.codePointCount(0, line.length()) <= limit
        ? line
        : "..." + line.substring(line.offsetByCodePoints(line.length(), 3 - limit));
  }
}
