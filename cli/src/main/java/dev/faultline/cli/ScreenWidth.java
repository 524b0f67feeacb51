package dev.faultline.cli;

import dev.faultline.report.terminal.Terminal;
import java.util.Map;
import picocli.CommandLine.Model.UsageMessageSpec;

/** How many columns the text for people may take. */
final class ScreenWidth {
  /** The table of suspects needs this many. */
  private static final int NARROWEST = 50;

  private static final int WIDTH = of(System.getenv(), Terminal.isInteractive());

  private ScreenWidth() {}

  static int ofThisProcess() {
    return WIDTH;
  }

  static int of(Map<String, String> environment, boolean interactive) {
    String columns = environment.getOrDefault("COLUMNS", "");
    return Math.max(
        NARROWEST,
        columns.matches("[1-9]\\d{0,3}")
            ? Integer.parseInt(columns)
            : new UsageMessageSpec().width(Terminal.USUAL_WIDTH).autoWidth(interactive).width());
  }
}
