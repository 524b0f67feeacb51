package dev.faultline.cli;

import dev.faultline.engine.process.TestFilter;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine.Option;

/** A mixin with the options that choose by hand which tests a ranking counts. */
final class TestChoiceOptions {
  @Option(
      names = "--test",
      paramLabel = "GLOBS",
      description = "Rank for these failures alone: globs on pkg.Class or pkg.Class#method.")
  private List<String> tests = new ArrayList<>();

  @Option(names = "--ignore-test", paramLabel = "GLOBS", description = "Rank without these tests.")
  private List<String> ignored = new ArrayList<>();

  /** Failures that the user names steer the hybrid, whatever their verdicts. */
  Ranker ranker(Result result, Level level, Streams streams) {
    Predicate<String> dropped = TestFilter.matcher(ignored);
    List<Row> kept = result.rows().stream().filter(row -> !dropped.test(row.id())).toList();
    if (!ignored.isEmpty() && kept.size() == result.rows().size()) {
      streams.note("--ignore-test " + String.join(",", ignored) + " matches no test");
    }
    Ranker ranker = new Ranker(result.withRows(kept), level);
    if (tests.isEmpty()) {
      return ranker;
    }
    Predicate<String> named = TestFilter.matcher(tests);
    List<Row> failures = kept.stream().filter(row -> row.failed() && named.test(row.id())).toList();
    if (failures.isEmpty()) {
      throw new InputException(
          "--test "
              + String.join(",", tests)
              + " matches no failing test. 'faultline diagnose' lists them.");
    }
    return ranker.only(failures);
  }
}
