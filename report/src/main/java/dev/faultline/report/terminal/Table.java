package dev.faultline.report.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Aligned columns under a heading. Every cell is made safe to print. */
public final class Table {
  private record Column(String heading, boolean alignedRight, Style style) {}

  private final List<Column> columns = new ArrayList<>();
  private final List<List<String>> rows = new ArrayList<>();

  /** Adds a column of text. */
  public Table left(String heading, Style style) {
    columns.add(new Column(heading, false, style));
    return this;
  }

  /** Adds a column of numbers. */
  public Table right(String heading, Style style) {
    columns.add(new Column(heading, true, style));
    return this;
  }

  /** Adds a row, with one cell for each column. */
  public Table row(Object... cells) {
    rows.add(Arrays.stream(cells).map(cell -> PlainText.line(cell.toString())).toList());
    return this;
  }

  public void print(Terminal terminal) {
    List<String> headings = columns.stream().map(Column::heading).toList();
    int[] widths = headings.stream().mapToInt(Table::width).toArray();
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], width(row.get(i))));
    }
    print(terminal, headings, widths, true);
    rows.forEach(row -> print(terminal, row, widths, false));
  }

  private void print(Terminal terminal, List<String> cells, int[] widths, boolean heading) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      Column column = columns.get(i);
      String cell = terminal.paint(heading ? Style.DIM : column.style(), cells.get(i));
      String padding = " ".repeat(widths[i] - width(cells.get(i)));
      line.append("  ").append(column.alignedRight() ? padding + cell : cell + padding);
    }
    terminal.out().println(line.toString().stripTrailing());
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }
}
