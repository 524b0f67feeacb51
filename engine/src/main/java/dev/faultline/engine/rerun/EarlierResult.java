package dev.faultline.engine.rerun;

import dev.faultline.engine.process.TestFilter;
import dev.faultline.runner.TestIds;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.Part;
import dev.faultline.spectra.store.ResultStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What the output directory holds from the last run, as far as this run's filter takes it in. */
public final class EarlierResult {
  private EarlierResult() {}

  /** Empty if there is none. One that cannot be read is refused, as by any other command. */
  public static Optional<Result> in(Path out, TestFilter filter) {
    return in(out, filter, EnumSet.allOf(Part.class));
  }

  private static Optional<Result> in(Path out, TestFilter filter, Set<Part> parts) {
    return Files.exists(out.resolve(ResultStore.FILE_NAME))
        ? Optional.of(select(ResultStore.read(out, parts), filter))
        : Optional.empty();
  }

  /** How many tests to expect; 0 if that is not known. */
  public static int countTests(Path out, TestFilter filter) {
    try {
      return in(out, filter, Set.of()).map(result -> result.rows().size()).orElse(0);
    } catch (InputException unreadable) {
      return 0;
    }
  }

  private static Result select(Result result, TestFilter filter) {
    Predicate<String> chosen = chosen(result.rows().stream().map(Row::id).toList(), filter);
    return result.withRows(result.rows().stream().filter(row -> chosen.test(row.id())).toList());
  }

  /** A pattern that matches no test may name a suite, which can hold any of them. */
  static Predicate<String> chosen(List<String> ids, TestFilter filter) {
    TestPatterns includes = new TestPatterns(filter.includes());
    TestPatterns excludes = new TestPatterns(filter.excludes());
    Set<String> classes = ids.stream().map(TestIds::classOf).collect(Collectors.toSet());
    boolean all =
        includes.isEmpty()
            || filter.includes().stream()
                .filter(pattern -> !pattern.contains("#") && !TestPatterns.isGlob(pattern))
                .map(pattern -> new TestPatterns(List.of(pattern)))
                .anyMatch(pattern -> classes.stream().noneMatch(pattern::matches));
    return id -> (all || includes.matches(id)) && !excludes.matches(id);
  }
}
