package dev.faultline.report.export;

import dev.faultline.report.terminal.PlainText;
import java.util.regex.Pattern;

/** Puts users' text into Markdown so that it makes no link, mention, tag or table cell. */
public final class Markdown {
  private static final Pattern UNSAFE_IN_SPAN = Pattern.compile("[`|<]|##");
  private static final Pattern MARKUP = Pattern.compile("[`|<>&\\\\*_~\\[\\]!$:@]");

  private Markdown() {}

  /** The text on one line, as code. Renderers disagree on a span's pipes, so a tag holds those. */
  public static String code(String text) {
    String line = PlainText.line(text).strip();
    if (line.isEmpty() || !UNSAFE_IN_SPAN.matcher(line).find()) {
      return line.isEmpty() ? "" : "`" + line + "`";
    }
    return "<code>"
        + MARKUP.matcher(line).replaceAll(mark -> "&#" + (int) mark.group().charAt(0) + ";")
        + "</code>";
  }
}
