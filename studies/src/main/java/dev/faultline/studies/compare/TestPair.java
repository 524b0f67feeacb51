package dev.faultline.studies.compare;

import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.studies.TestSpelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One test as each side knows it. Tools number the invocations of a test method differently, so
 * where the two sides share no invocation's name, the whole method is one test.
 *
 * @param left no row if only the other side has the test; several for a merged method
 */
record TestPair(String id, List<Row> left, List<Row> right) {
  static List<TestPair> align(Result left, Result right) {
    Map<String, List<Row>> lefts = byMethod(left);
    Map<String, List<Row>> rights = byMethod(right);
    Set<String> methods = new TreeSet<>(lefts.keySet());
    methods.addAll(rights.keySet());
    List<TestPair> pairs = new ArrayList<>();
    for (String method : methods) {
      pairs.addAll(
          invocations(
              lefts.getOrDefault(method, List.of()), rights.getOrDefault(method, List.of())));
    }
    return pairs;
  }

  boolean inBoth() {
    return !left.isEmpty() && !right.isEmpty();
  }

  boolean merged() {
    return inBoth() && left.size() + right.size() > 2;
  }

  /** The rows of both sides. */
  Stream<Row> rows() {
    return Stream.concat(left.stream(), right.stream());
  }

  private static List<TestPair> invocations(List<Row> left, List<Row> right) {
    Map<String, List<Row>> lefts = group(left, TestSpelling::invocation);
    Map<String, List<Row>> rights = group(right, TestSpelling::invocation);
    if (!left.isEmpty()
        && !right.isEmpty()
        && Collections.disjoint(lefts.keySet(), rights.keySet())) {
      TestSpelling name = TestSpelling.parse(left.get(0).id());
      return List.of(new TestPair(name.className() + "#" + name.method(), left, right));
    }
    List<TestPair> pairs = new ArrayList<>();
    lefts.forEach(
        (invocation, rows) ->
            pairs.add(
                new TestPair(rows.get(0).id(), rows, rights.getOrDefault(invocation, List.of()))));
    rights.keySet().removeAll(lefts.keySet());
    rights.values().forEach(rows -> pairs.add(new TestPair(rows.get(0).id(), List.of(), rows)));
    return pairs;
  }

  private static Map<String, List<Row>> byMethod(Result result) {
    return group(
        result.rows().stream().filter(row -> row.outcome() != Outcome.SKIPPED).toList(),
        TestSpelling::methodKey);
  }

  private static Map<String, List<Row>> group(List<Row> rows, Function<TestSpelling, String> key) {
    return rows.stream()
        .collect(
            Collectors.groupingBy(
                row -> key.apply(TestSpelling.parse(row.id())), TreeMap::new, Collectors.toList()));
  }
}
