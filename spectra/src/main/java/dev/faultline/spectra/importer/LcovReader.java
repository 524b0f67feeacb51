package dev.faultline.spectra.importer;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.TextFile.BadLine;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads LCOV tracefiles. Each test name is a row; records without one form a row for their file.
 */
final class LcovReader {
  private final Draft draft;
  private final SourceRoots roots;
  private final Map<String, DraftRow> rows = new HashMap<>();
  private String unnamed = "";
  private String test = "";
  private @Nullable LcovRecord record;

  private LcovReader(SourceRoots roots, Draft draft) {
    this.roots = roots;
    this.draft = draft;
  }

  static void read(List<Path> files, SourceRoots roots, Draft draft) {
    LcovReader reader = new LcovReader(roots, draft);
    for (Path file : files) {
      reader.unnamed = InputFiles.testName(file, files);
      reader.test = reader.unnamed;
      TextFile.forEachLine(file, reader::line);
      if (reader.record != null) {
        throw new InputException(file + " is cut short: its last record has no end_of_record.");
      }
    }
  }

  private void line(String line) {
    int colon = line.indexOf(':');
    String value = line.substring(colon + 1).strip();
    if (line.equals("end_of_record")) {
      open().addTo(draft, rows.computeIfAbsent(test, draft::test), roots);
      record = null;
    } else if (line.startsWith("TN:")) {
      test = value.isEmpty() ? unnamed : value;
    } else if (line.startsWith("SF:") || line.startsWith("KF:")) {
      if (record != null) {
        throw new BadLine("a record starts before the last one's end_of_record.");
      }
      record = new LcovRecord(value.replace('\\', '/'));
    } else if (!line.startsWith("#")) {
      if (colon < 0 || !line.substring(0, colon).chars().allMatch(c -> c >= 'A' && c <= 'Z')) {
        throw new BadLine(TextFile.quote(line) + " is no LCOV entry.");
      }
      open().add(line.substring(0, colon), value);
    }
  }

  private LcovRecord open() {
    if (record == null) {
      throw new BadLine("this entry comes before any SF: line.");
    }
    return record;
  }
}
