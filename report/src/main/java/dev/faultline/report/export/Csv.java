package dev.faultline.report.export;

import dev.faultline.report.terminal.PlainText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** RFC 4180 records whose text no spreadsheet runs as a formula and no terminal obeys. */
public final class Csv {
  private Csv() {}

  /** Writes one record. Numbers use a point and no exponent; anything else is text. */
  public static void record(Appendable out, Object... cells) {
    record(out, List.of(cells));
  }

  public static void record(Appendable out, List<?> cells) {
    try {
      CSVFormat.RFC4180.printRecord(out, cells.stream().map(Csv::cell).toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String cell(Object value) {
    if (value instanceof Number) {
      String digits = value.toString();
      return digits.contains("E") ? new BigDecimal(digits).toPlainString() : digits;
    }
    return inert(PlainText.lines(value.toString()));
  }

  /** Puts an apostrophe before text that a spreadsheet would take for a formula. */
  private static String inert(String text) {
    String start = text.stripLeading();
    return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
  }
}
