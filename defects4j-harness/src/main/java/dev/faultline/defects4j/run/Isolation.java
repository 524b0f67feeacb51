package dev.faultline.defects4j.run;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Runs tests again, alone, where their outcome is not the one that Defects4J records. Its Ant gives
 * each test class a new class loader, so static state that leaks here does not leak there.
 */
final class Isolation {
  /** More classes or methods than this have a common cause, which isolation will not remove. */
  private static final int MAX_RUNS = 10;

  private final Suite suite;
  private final Triggers triggers;
  private final Path scratch;
  private final List<String> adopted = new ArrayList<>();

  Isolation(Suite suite, Triggers triggers, Path scratch) {
    this.suite = suite;
    this.triggers = triggers;
    this.scratch = scratch;
  }

  /** Tries whole classes first, then the methods that still differ. */
  Result amend(Result first) throws IOException {
    List<String> mismatches = triggers.mismatches(first);
    for (Row row : first.rows()) {
      if (mismatches.contains(Triggers.method(row.id()))) {
        System.out.println("Unexpectedly " + row.outcome() + ": " + row.id() + " " + row.failure());
      }
    }
    Result result = first;
    if (result.rows().stream().map(row -> classOf(row.id())).distinct().count() > 1) {
      result = retry(result, triggers.mismatches(result).stream().map(Isolation::classOf));
    }
    return retry(result, triggers.mismatches(result).stream());
  }

  /** The classes and methods whose rows now come from a run of their own. */
  List<String> adopted() {
    return adopted;
  }

  private Result retry(Result first, Stream<String> tests) throws IOException {
    Result result = first;
    for (String test : tests.distinct().limit(MAX_RUNS).toList()) {
      try {
        Result amended =
            withRows(result, test, suite.run(List.of(test), /* failed= */ false, scratch));
        if (triggers.mismatches(amended).size() < triggers.mismatches(result).size()) {
          result = amended;
          adopted.add(test);
        }
      } catch (InputException e) {
        System.out.println(test + " cannot run alone: " + e.getMessage());
      }
    }
    return result;
  }

  private static Result withRows(Result all, String test, Result alone) {
    Predicate<Row> ofTest =
        row -> Triggers.method(row.id()).equals(test) || classOf(row.id()).equals(test);
    if (!alone.elements().equals(all.elements()) || alone.rows().stream().noneMatch(ofTest)) {
      return all;
    }
    List<Row> rows =
        Stream.concat(
                all.rows().stream().filter(ofTest.negate()), alone.rows().stream().filter(ofTest))
            .toList();
    return all.withRows(rows).withOutside(all.outside().union(alone.outside()));
  }

  private static String classOf(String id) {
    return id.split("#", 2)[0];
  }
}
