package dev.faultline.spectra.importer;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.importer.TextFile.BadLine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the list of {@code --failing}: one test a line, or Defects4J's {@code failing_tests}. */
final class FailingTests {
  private static final String DEFECTS4J = "--- ";
  private static final Pattern JUNIT_4 = Pattern.compile("^([^(#:]+)\\(([\\w.$]+)\\)$");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

  private FailingTests() {}

  static void mark(Path file, List<DraftRow> tests) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(
          "--failing names " + file + ", which is not a file. It lists one failed test a line.");
    }
    Set<Boolean> kinds = new HashSet<>();
    TextFile.forEachLine(file, line -> kinds.add(line.startsWith(DEFECTS4J)));
    boolean withTraces = kinds.contains(true);
    Map<String, List<DraftRow>> byKey =
        tests.stream().collect(Collectors.groupingBy(test -> key(test.id)));
    TextFile.forEachLine(
        file,
        line -> {
          if (withTraces ? line.startsWith(DEFECTS4J) : !line.startsWith("#")) {
            String name = withTraces ? line.substring(DEFECTS4J.length()) : line;
            find(name, byKey.getOrDefault(key(name), List.of()), tests).outcome = Outcome.FAILED;
          }
        });
  }

  private static DraftRow find(String name, List<DraftRow> alike, List<DraftRow> tests) {
    if (alike.size() == 1) {
      return alike.get(0);
    }
    return alike.stream()
        .filter(test -> test.id.equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadLine(
                    "the data has no test "
                        + TextFile.quote(name)
                        + ". Its tests are named like "
                        + TextFile.quote((alike.isEmpty() ? tests : alike).get(0).id)
                        + "."));
  }

  /** Tools join class and method with all sorts of marks, and LCOV allows only underscores. */
  private static String key(String name) {
    return PUNCTUATION.matcher(JUNIT_4.matcher(name).replaceFirst("$2#$1")).replaceAll(" ").strip();
  }
}
