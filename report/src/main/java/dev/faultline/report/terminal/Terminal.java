package dev.faultline.report.terminal;

import java.io.Console;
import java.io.PrintWriter;
import java.util.Map;

/** Where text for people goes, and whether it may be coloured. */
public record Terminal(PrintWriter out, boolean colour) {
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
    out.println(paint(style, text));
  }

  /** Prints the text as one safe line. */
  public void println(String text) {
    println(Style.PLAIN, text);
  }

  public void println() {
    out.println();
  }
}
