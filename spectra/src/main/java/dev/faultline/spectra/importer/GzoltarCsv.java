package dev.faultline.spectra.importer;

import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.importer.TextFile.BadLine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads GZoltar's CSV files. GZoltar quotes nothing, so a spreadsheet cuts names and traces at
 * their commas, and saves the pieces with its own separator, quotes and padding. They are joined
 * again.
 */
final class GzoltarCsv {
  private static final Pattern SEPARATOR =
      Pattern.compile("(?i)(?:^\"?name|pass|fail)\"?([,;\t|])");

  /** What GZoltar never writes: a quoted name, outcome or trace, or a doubled quote in a word. */
  private static final Pattern QUOTED =
      Pattern.compile("^\"|(PASS|FAIL)(,[^,]*,)?\"|\"\"\"|,\"[^\",]*\"\"");

  private static final Pattern SCIENTIFIC = Pattern.compile("(?i)\\d(?:[.,]\\d{1,17})?e\\+?1?\\d");

  private GzoltarCsv() {}

  /** Visits each record as the line that GZoltar wrote. A {@link BadLine} gains its place. */
  static void forEachRecord(Path file, Consumer<String> action) {
    List<String> lines = new ArrayList<>();
    TextFile.forEachLine(file, lines::add);
    Matcher first = SEPARATOR.matcher(lines.isEmpty() ? "" : lines.get(0));
    char separator = first.find() ? first.group(1).charAt(0) : ',';
    if (separator == ',' && lines.stream().noneMatch(QUOTED.asPredicate())) {
      TextFile.forEachLine(file, line -> visit(line.replaceFirst("(?<!,),++$", ""), action));
      return;
    }
    long line = 1;
    try (BoundedReader text = new BoundedReader(file, "a row");
        CSVParser records = CSVFormat.RFC4180.builder().setDelimiter(separator).get().parse(text)) {
      for (CSVRecord record : records) {
        text.nextItem();
        visit(joined(new ArrayList<>(record.toList())), action);
        line = records.getCurrentLineNumber() + 1;
      }
    } catch (BadLine e) {
      throw TextFile.error(file, line, String.valueOf(e.getMessage()));
    } catch (UncheckedIOException notCsv) {
      throw TextFile.error(
          file, line, "a quoted cell does not end properly. Double each quote inside one.");
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  private static void visit(String line, Consumer<String> action) {
    if (!line.isBlank()) {
      action.accept(line.strip());
    }
  }

  private static String joined(List<String> cells) {
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    for (int i = 1; i < cells.size(); i++) {
      if (cells.get(i - 1).matches("PASS|FAIL") && SCIENTIFIC.matcher(cells.get(i)).matches()) {
        cells.set(i, new BigDecimal(cells.get(i).replace(',', '.')).toBigInteger().toString());
      }
    }
    return String.join(",", cells);
  }
}
