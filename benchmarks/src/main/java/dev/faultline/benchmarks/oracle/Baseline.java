package dev.faultline.benchmarks.oracle;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The subject's run without a fault. */
final class Baseline {
  private final Result result;
  private final List<String> testClasses;
  private final Map<Location, Integer> elements = new HashMap<>();
  private final Set<String> passed = new HashSet<>();

  /** By element, the rows that hit it. */
  private final List<BitSet> hitBy = new ArrayList<>();

  Baseline(Result result, List<String> testClasses) {
    this.result = result;
    this.testClasses = testClasses;
    result.elements().forEach(element -> elements.put(element.location(), elements.size()));
    result.elements().forEach(element -> hitBy.add(new BitSet()));
    for (int i = 0; i < result.rows().size(); i++) {
      Row row = result.rows().get(i);
      for (int element : row.hit().toArray()) {
        hitBy.get(element).set(i);
      }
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
        idsOf(hitBy.get(element)).map(Baseline::testClass).collect(Collectors.toSet());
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
    boolean outside = element >= 0 && result.outside().contains(element);
    BitSet rows = new BitSet();
    if (outside) {
      elements.entrySet().stream()
          .filter(each -> each.getKey().file().equals(line.file()))
          .forEach(each -> rows.or(hitBy.get(each.getValue())));
    } else if (element >= 0) {
      rows.or(hitBy.get(element));
    }
    return idsOf(rows).filter(this::canRunAlone).toList();
  }

  private Stream<String> idsOf(BitSet rows) {
    return rows.stream().mapToObj(row -> result.rows().get(row).id());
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
