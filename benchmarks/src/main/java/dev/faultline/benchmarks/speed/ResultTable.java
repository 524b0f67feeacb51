package dev.faultline.benchmarks.speed;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** A table that can be pasted into the docs. */
public final class ResultTable {
  private final StringBuilder text = new StringBuilder();

  public ResultTable(String... headings) {
    row((Object[]) headings);
    text.append("|---".repeat(headings.length)).append("|\n");
  }

  public void row(Object... cells) {
    text.append(
        Arrays.stream(cells)
            .map(cell -> cell.toString().replace("|", "\\|"))
            .collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  public static String decimal(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.2f%%", 100 * share);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
