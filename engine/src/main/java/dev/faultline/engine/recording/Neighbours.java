package dev.faultline.engine.recording;

import dev.faultline.engine.analysis.Focus;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses the passing tests whose values are set beside those of some failing ones. */
final class Neighbours {
  private static final int MAX_TESTS = 20;

  /** Each execution of a line has several values, and all are replayed. */
  private static final long MAX_LINE_EXECUTIONS = 100_000;

  private static final long MAX_NANOS = Duration.ofSeconds(1).toNanos();

  private Neighbours() {}

  /** Those of the passing rows whose coverage is most like the failures', within a budget. */
  static List<String> of(List<Row> failing, List<Row> rows, Predicate<Row> inSameJvm) {
    ElementSet ran = ElementSet.unionOf(failing.stream().map(Row::hit));
    Map<String, Double> likeness = new HashMap<>();
    Set<String> classes =
        failing.stream().map(row -> Focus.outerClass(row.id())).collect(Collectors.toSet());
    // A class that is nested in another may be a part of many suites, and would run in each.
    List<Row> passing =
        rows.stream()
            .filter(row -> row.outcome() == Outcome.PASSED)
            .filter(
                row ->
                    !TestIds.classOf(row.id()).contains("$")
                        || classes.contains(Focus.outerClass(row.id())))
            .toList();
    passing.forEach(row -> likeness.put(row.id(), jaccard(row.hit(), ran)));
    List<String> chosen = new ArrayList<>();
    long executions = 0;
    long nanos = 0;
    for (Row row :
        passing.stream()
            .filter(row -> likeness.getOrDefault(row.id(), 0.0) > 0)
            .sorted(Comparator.comparingDouble(row -> -likeness.getOrDefault(row.id(), 0.0)))
            .limit(Focus.PASSING_TESTS)
            .toList()) {
      long own = IntStream.range(0, row.hit().size()).mapToLong(row.counts()::at).sum();
      if (chosen.size() < MAX_TESTS
          && executions + own <= MAX_LINE_EXECUTIONS
          && nanos + row.nanos() <= MAX_NANOS
          && inSameJvm.test(row)) {
        chosen.add(row.id());
        executions += own;
        nanos += row.nanos();
      }
    }
    // In the suite's order, since a test may need an earlier one.
    return passing.stream().map(Row::id).filter(chosen::contains).toList();
  }

  private static double jaccard(ElementSet one, ElementSet other) {
    int shared = one.intersection(other).size();
    return shared == 0 ? 0 : (double) shared / (one.size() + other.size() - shared);
  }
}
