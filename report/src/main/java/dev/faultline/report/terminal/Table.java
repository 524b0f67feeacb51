package dev.faultline.report.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Aligned columns under a heading. Every cell is made safe to print. */
public final class Table {
  private static final String GAP = "  ";

  /** With less room than this, a line of source gets a line of its own. */
  private static final int NARROWEST_SOURCE = 28;

  private record Column(String heading, boolean alignedRight, Style style) {}

  private final List<Column> columns = new ArrayList<>();
  private final List<List<String>> rows = new ArrayList<>();
  private boolean endsWithSource;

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

  /** Adds the last two columns, a place and what stands there. They give way to fit the width. */
  Table placeAnd(String heading) {
    endsWithSource = true;
    return left("location", Style.CYAN).left(heading, Style.PLAIN);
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
    int last = widths.length - 1;
    int shown = widths.length;
    if (endsWithSource) {
      int room = room(widths, last, terminal);
      shown = room < Math.min(widths[last], NARROWEST_SOURCE) ? last : shown;
      widths[last] = Math.min(widths[last], room);
      widths[last - 1] = Math.min(widths[last - 1], Math.max(10, room(widths, last - 1, terminal)));
    }
    print(terminal, headings.subList(0, shown), widths, true);
    for (List<String> row : rows) {
      print(terminal, row.subList(0, shown), widths, false);
      if (shown == last && !row.get(last).isEmpty()) {
        terminal.println(cut(GAP.repeat(5) + row.get(last), terminal.width()));
      }
    }
  }

  /** What the columns before this one leave of the width. */
  private static int room(int[] widths, int column, Terminal terminal) {
    return terminal.width() - Arrays.stream(widths, 0, column).sum() - GAP.length() * (column + 1);
  }

  private void print(Terminal terminal, List<String> cells, int[] widths, boolean heading) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      Column column = columns.get(i);
      // The end of a path says more than its start.
      String text =
          i == widths.length - 1
              ? cut(cells.get(i), widths[i])
              : PlainText.end(cells.get(i), widths[i]);
      String cell = terminal.paint(heading ? Style.DIM : column.style(), text);
      String padding = " ".repeat(widths[i] - width(text));
      line.append(GAP).append(column.alignedRight() ? padding + cell : cell + padding);
    }
    terminal.out().println(line.toString().stripTrailing());
  }

  /** The mark of a changed line stays. */
  private static String cut(String cell, int width) {
    String mark = cell.endsWith(RankingTable.CHANGED) ? RankingTable.CHANGED : "";
    return PlainText.line(cell.substring(0, cell.length() - mark.length()), width - mark.length())
        + mark;
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }
}
