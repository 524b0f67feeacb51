package dev.faultline.benchmarks.oracle;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The subject's run without a fault. */
final class Baseline {
  private final Result result;
  private final List<String> testClasses;
  private final Map<Location, Integer> elements = new HashMap<>();
  private final Set<String> passed = new HashSet<>();

  Baseline(Result result, List<String> testClasses) {
    this.result = result;
    this.testClasses = testClasses;
    result.elements().forEach(element -> elements.put(element.location(), elements.size()));
    for (Row row : result.rows()) {
      if (row.outcome() == Outcome.PASSED) {
        passed.add(row.id());
      }
    }
  }

  Result result() {
    return result;
  }

  boolean passed(String test) {
    return passed.contains(test);
  }

  /**
   * The test classes that a fault on this line can reach. Slices have no say in it. What ran
   * outside the tests can reach them all, and so can a test that only a suite runs.
   */
  List<String> classesOf(Location line) {
    Integer element = elements.get(line);
    if (element == null) {
      return List.of();
    }
    Set<String> covering =
        result.rows().stream()
            .filter(row -> row.hit().contains(element))
            .map(row -> testClass(row.id()))
            .collect(Collectors.toSet());
    return result.outside().contains(element) || !testClasses.containsAll(covering)
        ? testClasses
        : testClasses.stream().filter(covering::contains).toList();
  }

  /**
   * The passing tests that ran a line, of those that can be chosen by id. For a line that ran
   * outside the tests, those that ran any line of its file.
   */
  List<String> testsOf(Location line) {
    int element = indexOf(line);
    int[] lines =
        element >= 0 && result.outside().contains(element)
            ? elements.entrySet().stream()
                .filter(each -> each.getKey().file().equals(line.file()))
                .mapToInt(Map.Entry::getValue)
                .toArray()
            : new int[] {element};
    return result.rows().stream()
        .filter(row -> element >= 0 && Arrays.stream(lines).anyMatch(row.hit()::contains))
        .map(Row::id)
        .filter(this::canRunAlone)
        .toList();
  }

  /** Whether a passing test can be chosen by id, which one that a suite makes up cannot. */
  boolean canRunAlone(String test) {
    return passed(test) && testClasses.contains(testClass(test));
  }

  List<String> classesOf(List<Location> lines) {
    List<String> reached = lines.stream().flatMap(line -> classesOf(line).stream()).toList();
    return testClasses.stream().filter(reached::contains).toList();
  }

  void requireSameLines(Result mutated) {
    if (!mutated.elements().equals(result.elements())) {
      throw new IllegalStateException("the fault changed the lines of the subject");
    }
  }

  /** A mutant's run, filled up with this run's rows for the tests that it left out. */
  Result complete(Result mutated) {
    Set<String> ran = mutated.rows().stream().map(Row::id).collect(Collectors.toSet());
    List<Row> rows = new ArrayList<>(mutated.rows());
    result.rows().stream().filter(row -> !ran.contains(row.id())).forEach(rows::add);
    // A test that fails with and without the fault says nothing about it.
    Set<String> red =
        result.rows().stream().filter(Row::failed).map(Row::id).collect(Collectors.toSet());
    rows.removeIf(row -> red.contains(row.id()));
    return mutated.withRows(rows);
  }

  int indexOf(Location line) {
    return elements.getOrDefault(line, -1);
  }

  private static String testClass(String id) {
    return id.split("#", 2)[0];
  }
}
