package dev.faultline.report.studies;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.statistics.Correlation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Values as the text of a cell. What is undefined shows as a dash, never as a number. */
public final class Cells {
  static final String NONE = "-";

  private Cells() {}

  /** Rounding never makes 100% of a part, nor 0% of something. */
  public static String percent(@Nullable Double percent) {
    if (percent == null) {
      return NONE;
    }
    boolean part = percent > 0 && percent < 100;
    // Every run's report holds thousands of these, and String.format is slow.
    long tenths = Math.round(10 * (part ? Math.max(0.1, Math.min(99.9, percent)) : percent));
    return tenths / 10 + "." + tenths % 10 + "%";
  }

  /** Such as {@code 50.0% (1/2)}. */
  public static String share(@Nullable Ratio ratio) {
    return ratio == null || ratio.total() == 0
        ? NONE
        : percent(ratio.percent()) + " (" + ratio.covered() + "/" + ratio.total() + ")";
  }

  static String decimal(@Nullable Double value, int places) {
    return value == null ? NONE : String.format(Locale.ROOT, "%." + places + "f", value);
  }

  /** A coefficient, with its p-value unless that is under 0.001. */
  static String coefficient(@Nullable Correlation correlation) {
    if (correlation == null || correlation.value() == null) {
      return NONE;
    }
    Double p = correlation.p();
    return decimal(correlation.value(), 4)
        + (p != null && p < 0.001 ? "" : " (" + decimal(p, 3) + ")");
  }

  /** Such as {@code 3-5, 9}. */
  static String ranges(List<Integer> lines) {
    StringJoiner ranges = new StringJoiner(", ");
    int start = 0;
    for (int end = 1; end <= lines.size(); end++) {
      if (end == lines.size() || lines.get(end) != lines.get(end - 1) + 1) {
        ranges.add(lines.get(start) + (end - start > 1 ? "-" + lines.get(end - 1) : ""));
        start = end;
      }
    }
    return ranges.toString();
  }

  /** One row for each file. */
  static Stream<List<String>> byFile(List<Location> lines) {
    return lines.stream()
        .collect(
            Collectors.groupingBy(
                Location::file,
                TreeMap::new,
                Collectors.mapping(Location::line, Collectors.toList())))
        .entrySet()
        .stream()
        .map(file -> row(file.getKey(), ranges(file.getValue())));
  }

  /** A row of these values, with those of any stream among them spliced in. */
  static List<String> row(Object... cells) {
    return Arrays.stream(cells)
        .flatMap(cell -> cell instanceof Stream<?> many ? many : Stream.of(cell))
        .map(Object::toString)
        .toList();
  }
}
