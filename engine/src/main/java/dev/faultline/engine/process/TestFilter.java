package dev.faultline.engine.process;

import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.importer.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Which tests run, as {@link TestPatterns}.
 *
 * @param includes none means every test
 * @param ordered whether the tests run in the order of the includes
 */
public record TestFilter(List<String> includes, List<String> excludes, boolean ordered) {
  public static final TestFilter ALL = new TestFilter(List.of(), List.of(), false);

  public TestFilter {
    includes = includes.stream().distinct().toList();
    excludes = List.copyOf(excludes);
  }

  /** From the values of two options: each is comma-separated globs, or {@code @FILE}. */
  public static TestFilter parse(List<String> includes, List<String> excludes) {
    List<String> included = patterns(includes);
    if (included.isEmpty() && !includes.isEmpty()) {
      throw new InputException(
          "--tests "
              + String.join(",", includes)
              + " names no test. Leave it out to run them all.");
    }
    boolean ordered = includes.stream().anyMatch(value -> value.startsWith("@"));
    return new TestFilter(included, patterns(excludes), ordered);
  }

  /** Whether the value of an option, as for {@link #parse}, names a test's id. */
  public static Predicate<String> matcher(List<String> values) {
    return new TestPatterns(patterns(values))::matches;
  }

  public boolean isAll() {
    return includes.isEmpty() && excludes.isEmpty();
  }

  private static List<String> patterns(List<String> values) {
    List<String> patterns = new ArrayList<>();
    for (String value : values) {
      patterns.addAll(value.startsWith("@") ? lines(Path.of(value.substring(1))) : split(value));
    }
    return patterns.stream().map(String::strip).filter(pattern -> !pattern.isEmpty()).toList();
  }

  /** An invocation's name may hold commas of its own. */
  private static List<String> split(String value) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      depth += c == '[' ? 1 : c == ']' && depth > 0 ? -1 : 0;
      if ((c == ',' && depth == 0) || c == '\n' || c == '\r') {
        parts.add(value.substring(start, i));
        start = i + 1;
      }
    }
    parts.add(value.substring(start));
    return parts;
  }

  private static List<String> lines(Path file) {
    try {
      return TextFile.read(file).lines().filter(line -> !line.startsWith("#")).toList();
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }
}
