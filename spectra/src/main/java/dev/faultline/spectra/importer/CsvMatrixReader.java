package dev.faultline.spectra.importer;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.importer.TextFile.BadLine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a matrix with a row for each test and a column for each line. */
final class CsvMatrixReader {
  private static final String DELIMITERS = ",;\t|";
  private static final int TITLE_LINES = 50;

  /** A spreadsheet may add zero decimals. Three digits after a separator could mean thousands. */
  private static final Pattern COUNT = Pattern.compile("(\\d{1,18})(?:[.,](?:0|00|0{4,}))?");

  private static final Pattern SCIENTIFIC =
      Pattern.compile("(?i)\\d(?:[.,]\\d{1,17})?e\\+?\\d\\d?");

  private CsvMatrixReader() {}

  static void read(Path file, Draft draft) throws IOException {
    try (BoundedReader text = new BoundedReader(file, "a row")) {
      BufferedReader reader = new BufferedReader(text);
      for (int number = 1; number <= TITLE_LINES; number++) {
        String line = reader.readLine();
        text.nextItem();
        for (int i = 0; line != null && i < DELIMITERS.length(); i++) {
          CSVFormat format =
              CSVFormat.RFC4180
                  .builder()
                  .setDelimiter(DELIMITERS.charAt(i))
                  .setIgnoreSurroundingSpaces(true)
                  .get();
          List<String> cells = cells(line, format);
          if (CsvHeader.isOne(cells)) {
            readRows(file, number, cells, format.parse(reader), text, draft);
            return;
          }
        }
      }
    }
    throw new InputException(
        file
            + " has no header in its first "
            + TITLE_LINES
            + " lines. It must be like: test,outcome,pkg/A.java:10,pkg/A.java:11");
  }

  private static void readRows(
      Path file,
      int headerLine,
      List<String> headings,
      CSVParser rows,
      BoundedReader text,
      Draft draft) {
    long line = headerLine;
    try {
      CsvHeader header = new CsvHeader(headings, draft);
      line++;
      for (CSVRecord record : rows) {
        text.nextItem();
        List<String> cells = clean(record);
        if (!cells.stream().allMatch(String::isEmpty) && !cells.equals(headings)) {
          row(cells, header, draft);
        }
        line = headerLine + rows.getCurrentLineNumber() + 1;
      }
    } catch (BadLine e) {
      throw TextFile.error(file, line, String.valueOf(e.getMessage()));
    } catch (UncheckedIOException e) {
      throw TextFile.error(
          file, line, "a quoted cell does not end properly. Double each quote inside one.");
    }
  }

  private static void row(List<String> cells, CsvHeader header, Draft draft) {
    if (cells.size() < header.width()) {
      throw new BadLine(
          "the row has " + cells.size() + " cells, but the header has " + header.width() + ".");
    }
    String name = header.test(cells).replaceFirst("^'(?=\\s*[=+@-])", "");
    if (name.isEmpty()) {
      throw new BadLine("the test has no name.");
    }
    DraftRow row = draft.test(name);
    row.outcome = outcome(header.outcome(cells));
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      if (header.isLine(column)) {
        row.ran(header.line(column), count(cell, header, column));
      } else if (!cell.isEmpty() && !header.isNamed(column)) {
        throw new BadLine(
            "cell "
                + (column + 1)
                + " holds "
                + TextFile.quote(cell)
                + " but has no heading. Quote a name that holds the separator.");
      }
    }
  }

  private static Outcome outcome(String cell) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "passed", "pass", "ok", "success", "+", "'+" -> Outcome.PASSED;
      case "failed", "fail", "failure", "error", "-", "'-" -> Outcome.FAILED;
      case "skipped", "skip", "ignored" -> Outcome.SKIPPED;
      default ->
          throw new BadLine(
              "the outcome is " + TextFile.quote(cell) + ". Write passed, failed or skipped.");
    };
  }

  private static long count(String cell, CsvHeader header, int column) {
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "0", "", "false" -> 0;
      case "1", "x", "true" -> 1;
      default -> {
        String plain =
            SCIENTIFIC.matcher(cell).matches()
                ? new BigDecimal(cell.replace(',', '.')).stripTrailingZeros().toPlainString()
                : cell;
        Matcher count = COUNT.matcher(plain);
        if (!count.matches()) {
          throw new BadLine(
              "the cell under "
                  + header.heading(column)
                  + " is "
                  + TextFile.quote(cell)
                  + ". Write 0, 1 or a whole number of executions, without separators.");
        }
        yield Long.parseLong(count.group(1));
      }
    };
  }

  private static List<String> cells(String line, CSVFormat format) throws IOException {
    try (CSVParser parser = CSVParser.parse(line, format)) {
      return parser.stream().findFirst().map(CsvMatrixReader::clean).orElse(List.of());
    } catch (UncheckedIOException anotherDelimiter) {
      return List.of();
    }
  }

  private static List<String> clean(CSVRecord record) {
    return record.stream().map(cell -> cell.replace('\u00a0', ' ').strip()).toList();
  }
}
