package dev.faultline.report.studies;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A title, a few sentences and a table. The sentences hold no text of the user's; the cells may.
 *
 * @param listing whether the rows are a list that a screen may cut short
 */
public record Block(
    String title, String note, List<String> columns, List<List<String>> rows, boolean listing) {
  /** The heading of a column of line ranges, which read as text. */
  static final String LINE_LIST = "at lines";

  private static final Pattern NUMERIC = Pattern.compile("[-\\d.%()/ ]*");

  static Block note(String title, String note) {
    return new Block(title, note, List.of(), List.of(), false);
  }

  static Block table(String title, String note, List<String> columns, Stream<List<String>> rows) {
    return new Block(title, note, columns, rows.toList(), false);
  }

  static Block list(String title, String note, List<String> columns, Stream<List<String>> rows) {
    return new Block(title, note, columns, rows.toList(), true);
  }

  /** A list of names. */
  static Block list(String title, String note, String column, Collection<?> items) {
    return list(title, note, List.of(column), items.stream().map(item -> List.of(item.toString())));
  }

  /** A table without rows is not worth its title. */
  boolean isEmpty() {
    return !columns.isEmpty() && rows.isEmpty();
  }

  List<List<String>> first(int top) {
    return listing ? rows.subList(0, Math.min(top, rows.size())) : rows;
  }

  boolean isNumeric(int column) {
    return !columns.get(column).equals(LINE_LIST)
        && rows.stream().allMatch(row -> NUMERIC.matcher(row.get(column)).matches());
  }
}
