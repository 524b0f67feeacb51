package dev.faultline.report.terminal;

import java.io.Console;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where text for people goes, and whether it may be coloured.
 *
 * @param width the columns at which lines wrap
 */
public record Terminal(PrintWriter out, boolean colour, int width) {
  /** The width where there is no terminal to ask, as in a log. */
  public static final int USUAL_WIDTH = 120;

  /** One that keeps every line whole, for text that a program may read. */
  public Terminal(PrintWriter out, boolean colour) {
    this(out, colour, Integer.MAX_VALUE);
  }

  public Terminal withWidth(int columns) {
    return new Terminal(out, colour, columns);
  }

  /** Whether this process's standard output should be coloured. */
  public static boolean wantsColour() {
    return wantsColour(System.getenv(), isInteractive());
  }

  static boolean wantsColour(Map<String, String> environment, boolean interactive) {
    return interactive
        && environment.getOrDefault("NO_COLOR", "").isEmpty()
        && !"dumb".equals(environment.get("TERM"));
  }

  /** Whether standard input and output are a terminal. */
  @SuppressWarnings("SystemConsoleNull") // It is null without a terminal, except on JDK 22 to 24.
  public static boolean isInteractive() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }

  /** The text as one safe line, in this style. */
  public String paint(Style style, String text) {
    String safe = PlainText.noLogCommand(PlainText.line(text));
    return colour ? style.around(safe) : safe;
  }

  /** Prints the text as one safe line. */
  public void println(Style style, String text) {
    println(style.of(text));
  }

  /** Prints the texts as one safe line, each in its style. */
  void println(Style.Text... texts) {
    List<String> parts = Stream.of(texts).map(text -> PlainText.line(text.text())).toList();
    String whole = String.join("", parts);
    for (Wrapping.Piece piece : Wrapping.of(whole, width)) {
      StringBuilder line = new StringBuilder(" ".repeat(piece.indent()));
      for (int i = 0, start = 0; i < texts.length; start += parts.get(i++).length()) {
        int from = Math.max(start, piece.start());
        int to = Math.min(start + parts.get(i).length(), piece.end());
        line.append(from < to ? paint(texts[i].style(), whole.substring(from, to)) : "");
      }
      out.println(line);
    }
  }

  /** Prints the text as one safe line. */
  public void println(String text) {
    println(Style.PLAIN, text);
  }

  public void println() {
    out.println();
  }
}
