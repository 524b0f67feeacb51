package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.plot.Plot;
import dev.faultline.report.plot.Svg;
import dev.faultline.report.studies.Page;
import java.io.IOException;
import java.util.List;

/** An extra tab of the report. Its title must differ from the other sections'. */
public record Section(String title, List<Table> tables, List<Plot> plots) {
  /**
   * Rows of plain text. The page aligns a column of numbers to the right, links a cell that is a
   * test id, a package path or {@code path:line}, and shows a long table a page at a time.
   *
   * @param note a sentence under the title; may be empty
   */
  public record Table(String title, String note, List<String> columns, List<List<String>> rows) {
    public Table {
      columns = List.copyOf(columns);
      rows = List.copyOf(rows);
      for (List<String> row : rows) {
        if (row.size() != columns.size()) {
          throw new IllegalArgumentException(row + " does not fit the columns " + columns);
        }
      }
    }
  }

  public Section {
    tables = List.copyOf(tables);
    plots = List.copyOf(plots);
  }

  public Section(String title, List<Table> tables) {
    this(title, tables, List.of());
  }

  /** What a command shows, with its lists uncut. */
  public static Section of(Page page) {
    return new Section(
        page.title(),
        page.blocks().stream()
            .map(block -> new Table(block.title(), block.note(), block.columns(), block.rows()))
            .toList(),
        page.plots());
  }

  void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeObjectField(
        "plots", plots.stream().map(plot -> List.of(plot.title(), Svg.of(plot))).toList());
    json.writeObjectField("tables", tables);
    json.writeEndObject();
  }
}
