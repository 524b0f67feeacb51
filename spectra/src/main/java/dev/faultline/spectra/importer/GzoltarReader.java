package dev.faultline.spectra.importer;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.importer.TextFile.BadLine;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code spectra.csv}, {@code matrix.txt} and {@code tests.csv}. */
final class GzoltarReader {
  /** Nothing is quoted, and both the name and the trace can hold commas. */
  private static final String TEST =
      "(?s)(.*?),%s(?:,(\\d{0,18}|\\d\\.\\d{1,17}[Ee]\\+1?\\d)(?:,(.*))?)?";

  private static final Pattern PASSED = Pattern.compile(TEST.replace("%s", "PASS"));
  private static final Pattern FAILED = Pattern.compile(TEST.replace("%s", "FAIL"));
  private static final Pattern FRAME = Pattern.compile(" at (?=[^\\s(]++\\()");

  private final Draft draft;
  private final Map<String, String> fileOfClass = new HashMap<>();
  private final List<Integer> columns = new ArrayList<>();
  private final List<String> tests = new ArrayList<>();

  private GzoltarReader(Draft draft) {
    this.draft = draft;
  }

  static void read(Path path, Draft draft) {
    Path start = Files.isDirectory(path) ? path : path.resolveSibling("");
    Path directory =
        Stream.of("", "txt", "sfl/txt")
            .map(start::resolve)
            .filter(candidate -> find(candidate, "matrix", ".txt").isPresent())
            .findFirst()
            .orElseThrow(() -> missing(path, "matrix.txt"));
    new GzoltarReader(draft).readFiles(directory);
  }

  private void readFiles(Path directory) {
    Path sources = directory.resolve(GzoltarNames.SOURCES_FILE);
    if (Files.exists(sources)) {
      TextFile.forEachLine(sources, this::source);
    }
    GzoltarCsv.forEachRecord(
        find(directory, "spectra", ".csv").orElseThrow(() -> missing(directory, "spectra.csv")),
        this::column);
    Optional<Path> names = find(directory, "tests", ".csv");
    names.ifPresent(file -> GzoltarCsv.forEachRecord(file, this::entry));
    Path matrix = find(directory, "matrix", ".txt").orElseThrow();
    TextFile.forEachLine(matrix, this::row);
    if (names.isPresent() && tests.size() != draft.tests().size()) {
      throw new InputException(
          names.get()
              + " lists "
              + tests.size()
              + " tests, but "
              + matrix
              + " has "
              + draft.tests().size()
              + " rows. One is cut short, or they come from different runs.");
    }
    if (columns.size() > draft.lineCount()) {
      draft.warn(
          "GZoltar lists a line once for each method that shares it. Its "
              + columns.size()
              + " columns became "
              + draft.lineCount()
              + " lines, each hit when any of its columns is.");
    }
  }

  private void source(String line) {
    String[] parts = line.split("\t", 2);
    if (parts.length == 2) {
      fileOfClass.put(parts[0], parts[1]);
    }
  }

  private void column(String name) {
    if (columns.isEmpty() && name.equalsIgnoreCase("name")) {
      return;
    }
    Element element =
        GzoltarNames.parse(name)
            .orElseThrow(
                () -> new BadLine(TextFile.quote(name) + " is not like pkg$Class#method(int):37."));
    String file = fileOfClass.getOrDefault(element.method().className(), element.file());
    columns.add(draft.line(new Element(new Location(file, element.line()), element.method())));
  }

  private void entry(String test) {
    if (PASSED.matcher(test).matches() || FAILED.matcher(test).matches()) {
      tests.add(test);
    } else if (!tests.isEmpty() || !test.matches("(?i)name,outcome.*")) {
      throw new BadLine(TextFile.quote(test) + " is not like name,PASS,nanoseconds,trace.");
    }
  }

  private void row(String line) {
    int last = line.length() - 1;
    if (line.charAt(last) != '+' && line.charAt(last) != '-') {
      throw new BadLine("the row does not end in + or -. The file may be cut short.");
    }
    DraftRow row = test(line.charAt(last) == '-');
    int column = 0;
    for (int i = 0; i < last; i++) {
      char cell = line.charAt(i);
      if (cell == '1' && column < columns.size()) {
        row.lines.set(columns.get(column));
      }
      if (cell == '0' || cell == '1') {
        column++;
      } else if (!Character.isWhitespace(cell)) {
        throw new BadLine("cell " + (column + 1) + " is '" + cell + "', not 0 or 1.");
      }
    }
    if (column != columns.size()) {
      throw new BadLine(
          "the row has "
              + column
              + " cells, but the spectra file lists "
              + columns.size()
              + " elements.");
    }
  }

  private DraftRow test(boolean failed) {
    int index = draft.tests().size();
    DraftRow row;
    if (index < tests.size()) {
      Matcher test = (failed ? FAILED : PASSED).matcher(tests.get(index));
      if (!test.matches()) {
        throw new BadLine(
            "the row "
                + (failed ? "failed" : "passed")
                + ", but its entry in the tests file is "
                + TextFile.quote(tests.get(index))
                + ", not name,"
                + (failed ? "FAIL" : "PASS")
                + ",nanoseconds,trace.");
      }
      row = draft.test(test.group(1));
      row.nanos =
          test.group(2) == null || test.group(2).isEmpty()
              ? 0
              : new BigDecimal(test.group(2)).longValue();
      row.failure =
          failed && test.group(3) != null ? FRAME.matcher(test.group(3)).replaceAll("\n\tat ") : "";
    } else {
      row = draft.test("test" + (index + 1));
    }
    row.outcome = failed ? Outcome.FAILED : Outcome.PASSED;
    return row;
  }

  /** Versions before 1.7 give their files no extension. */
  private static Optional<Path> find(Path directory, String name, String extension) {
    return Stream.of(name + extension, name)
        .map(directory::resolve)
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private static InputException missing(Path path, String file) {
    return new InputException(
        "there is no "
            + file
            + " at "
            + path
            + ". Name the directory that GZoltar's faultLocalizationReport wrote with --formatter txt.");
  }
}
