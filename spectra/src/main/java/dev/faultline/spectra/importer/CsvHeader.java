package dev.faultline.spectra.importer;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.importer.TextFile.BadLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What each column of a CSV matrix holds: the test, its outcome, or a line. */
final class CsvHeader {
  private static final Pattern TEST = Pattern.compile("(?i)tests?|(?:test[ _-]?)?(?:name|id|case)");
  private static final Pattern OUTCOME = Pattern.compile("(?i)outcome|result|status|verdict");
  private static final Pattern LINE = Pattern.compile("'?(.+):(\\d{1,9})");

  private final List<String> headings;
  private final int test;
  private final int outcome;
  private final int[] lines;

  CsvHeader(List<String> headings, Draft draft) {
    this.headings = headings;
    test = column(TEST, "test");
    outcome = column(OUTCOME, "outcome");
    lines = new int[headings.size()];
    Arrays.fill(lines, -1);
    List<String> others = new ArrayList<>();
    for (int column = 0; column < lines.length; column++) {
      if (column != test && column != outcome && isNamed(column)) {
        Optional<Element> element = element(headings.get(column));
        int known = draft.lineCount();
        if (element.isPresent()) {
          lines[column] = draft.line(element.get());
          if (draft.lineCount() == known) {
            throw new BadLine("two columns stand for " + heading(column) + ". Keep one.");
          }
        } else {
          others.add(heading(column));
        }
      }
    }
    if (draft.lineCount() == 0) {
      throw new BadLine("no heading names a line, as pkg/A.java:10 does.");
    }
    others.forEach(
        heading ->
            draft.warn(
                "The column "
                    + heading
                    + " is left out: it names no line, as pkg/A.java:10 does."));
  }

  /** Whether these cells are the header, and not a title or a line split at the wrong character. */
  static boolean isOne(List<String> cells) {
    return cells.stream().filter(cell -> !cell.isEmpty()).count() > 2
        && cells.stream()
            .anyMatch(cell -> TEST.matcher(cell).matches() || OUTCOME.matcher(cell).matches());
  }

  /** Up to the last column that has a heading. */
  int width() {
    int width = headings.size();
    while (!isNamed(width - 1)) {
      width--;
    }
    return width;
  }

  boolean isNamed(int column) {
    return column < headings.size() && !headings.get(column).isEmpty();
  }

  boolean isLine(int column) {
    return column < lines.length && lines[column] >= 0;
  }

  int line(int column) {
    return lines[column];
  }

  String heading(int column) {
    return TextFile.quote(headings.get(column));
  }

  String test(List<String> cells) {
    return cells.get(test);
  }

  String outcome(List<String> cells) {
    return cells.get(outcome);
  }

  private int column(Pattern names, String name) {
    return IntStream.range(0, headings.size())
        .filter(column -> names.matcher(headings.get(column)).matches())
        .findFirst()
        .orElseThrow(() -> new BadLine("the header has no column named '" + name + "'."));
  }

  private static Optional<Element> element(String heading) {
    Optional<Element> gzoltar = GzoltarNames.parse(heading);
    Matcher line = LINE.matcher(heading);
    if (gzoltar.isPresent() || !line.matches()) {
      return gzoltar;
    }
    Location location =
        new Location(line.group(1).replace('\\', '/'), Integer.parseInt(line.group(2)));
    return Optional.of(new Element(location, MethodStarts.unknownIn(location.file())));
  }
}
