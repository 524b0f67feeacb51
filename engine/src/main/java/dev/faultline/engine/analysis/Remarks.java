package dev.faultline.engine.analysis;

import dev.faultline.runner.TestIds;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Amends a result with what only the engine knows. */
public final class Remarks {
  private static final int NAMED_PATTERNS = 20;

  private Remarks() {}

  /**
   * Adds the warnings for rows that may mislead.
   *
   * @param asked the patterns of {@code --tests}, each of which should have a row
   */
  public static Result add(Result result, List<String> asked) {
    Set<String> all =
        new LinkedHashSet<>(unmatched(asked, result.rows().stream().map(Row::id).toList()));
    result.rows().stream()
        .filter(row -> row.failed() && row.hit().isEmpty() && row.slice().inherited().isEmpty())
        .filter(row -> row.nearMisses().isEmpty())
        .forEach(row -> all.add(row.id() + " failed, but no production line is recorded for it."));
    List<Row> retried = result.rows().stream().filter(row -> !row.attempts().isEmpty()).toList();
    if (!retried.isEmpty()) {
      all.add(
          retried.stream()
              .limit(5)
              .map(
                  row ->
                      row.id()
                          + " "
                          + row.attempts().stream()
                              .map(each -> each.outcome().name().toLowerCase(Locale.ROOT))
                              .collect(Collectors.joining(", ")))
              .collect(
                  Collectors.joining(
                      "; ",
                      "The build retried tests, and each is one row: ",
                      retried.size() > 5 ? "; and more." : ".")));
    }
    List<Row> late = result.rows().stream().filter(row -> row.failureKind().isAboutTime()).toList();
    if (!late.isEmpty()) {
      all.add(
          late.get(0).id()
              + (late.size() > 1 ? " and " + (late.size() - 1) + " more" : "")
              + " timed out. Traced code is slower, so a tight limit may need raising.");
    }
    if (result.outside().isEmpty() && result.rows().stream().allMatch(row -> row.hit().isEmpty())) {
      all.add(
          "No production line was traced. Code in the package of a test tool, such as org.hamcrest,"
              + " is traced only if --include names it, together with its tests.");
    }
    all.addAll(result.warnings());
    return result.withWarnings(List.copyOf(all));
  }

  /** A warning if any pattern of {@code --tests} matches none of the tests that ran. */
  public static List<String> unmatched(List<String> patterns, List<String> ids) {
    List<String> left = new ArrayList<>(TestPatterns.unmatched(patterns, ids));
    // A suite's tests have the names of other classes.
    TestPatterns classes = new TestPatterns(patterns.stream().map(TestIds::classOf).toList());
    if (!left.isEmpty() && !ids.stream().allMatch(classes::matches)) {
      left.removeIf(pattern -> !pattern.contains("#"));
    }
    String named = String.join(", ", left.subList(0, Math.min(left.size(), NAMED_PATTERNS)));
    String rest =
        left.size() > NAMED_PATTERNS ? " and " + (left.size() - NAMED_PATTERNS) + " more" : "";
    return left.isEmpty()
        ? List.of()
        : List.of("No test ran for " + named + rest + ", which --tests names.");
  }

  public static Result warn(Result result, String warning) {
    return warn(result, List.of(warning));
  }

  /** Puts these warnings first. */
  public static Result warn(Result result, List<String> warnings) {
    return result.withWarnings(
        Stream.concat(warnings.stream(), result.warnings().stream()).distinct().toList());
  }
}
