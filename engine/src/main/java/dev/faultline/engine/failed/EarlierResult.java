package dev.faultline.engine.failed;

import dev.faultline.engine.process.TestFilter;
import dev.faultline.runner.TestIds;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.ResultStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What the output directory holds from the last run. */
public final class EarlierResult {
  private EarlierResult() {}

  /** Its tests, without their sets. Empty if there is none that can be read. */
  public static Optional<Result> in(Path out) {
    try {
      return Optional.of(ResultStore.read(out, Set.of()));
    } catch (InputException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** How many tests to expect; 0 if that is not known. */
  public static int countTests(Path out, TestFilter filter) {
    List<String> ids =
        in(out).filter(result -> !result.isPartial()).stream()
            .flatMap(result -> result.rows().stream().map(Row::id))
            .toList();
    TestPatterns includes = new TestPatterns(filter.includes());
    TestPatterns excludes = new TestPatterns(filter.excludes());
    Set<String> classes = ids.stream().map(TestIds::classOf).collect(Collectors.toSet());
    // A pattern that matches no test may name a suite, which can hold any of them.
    boolean all =
        includes.isEmpty()
            || filter.includes().stream()
                .filter(pattern -> !pattern.contains("#") && !TestPatterns.isGlob(pattern))
                .map(pattern -> new TestPatterns(List.of(pattern)))
                .anyMatch(pattern -> classes.stream().noneMatch(pattern::matches));
    return (int)
        ids.stream().filter(id -> (all || includes.matches(id)) && !excludes.matches(id)).count();
  }
}
