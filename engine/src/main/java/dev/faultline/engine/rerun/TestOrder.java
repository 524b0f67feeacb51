package dev.faultline.engine.rerun;

import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.runner.TestIds;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.Chance;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tests of a result in the order they ran, and how to ask the runner for them. */
final class TestOrder {
  private static final String CLASS_LEVEL = "#classMethod";

  /** The optimizing compiler takes no code that has run less often. */
  private static final int HOT = 5000;

  private static final Pattern REPEAT = Pattern.compile("\\[(\\d+|died)]$");

  private final Map<String, Integer> positions = new LinkedHashMap<>();

  private final Map<String, Row> byId = new HashMap<>();
  private final List<Row> rows;

  TestOrder(Result result) {
    rows = result.rows();
    rows.forEach(row -> byId.put(row.id(), row));
    result.rows().stream()
        .filter(row -> row.outcome() != Outcome.SKIPPED)
        .forEach(row -> positions.put(row.id(), positions.size()));
  }

  /** Whether the row stands for a fixture of its class. */
  static boolean isClassLevel(String id) {
    return id.endsWith(CLASS_LEVEL);
  }

  /** The id without the suffix that a test gets when it runs a second time. */
  String original(String id) {
    String first = REPEAT.matcher(id).replaceFirst("");
    return positions.containsKey(first) ? first : id;
  }

  private String pattern(String id) {
    return isClassLevel(original(id)) ? TestIds.classOf(id) : original(id);
  }

  TestFilter inOrder(List<String> ids) {
    return new TestFilter(ids.stream().map(this::pattern).toList(), List.of(), /* ordered= */ true);
  }

  /** The tests of these tests' classes that have other names. */
  List<String> neighbours(List<String> ids) {
    Set<String> classes =
        ids.stream()
            .filter(id -> id.contains("#"))
            .map(TestIds::classOf)
            .collect(Collectors.toSet());
    Set<String> names =
        ids.stream()
            .map(TestIds::withoutInvocation)
            .map(TestIds::nameOf)
            .collect(Collectors.toSet());
    return positions.keySet().stream()
        .map(this::original)
        .filter(id -> classes.contains(TestIds.classOf(id)) && !isClassLevel(id))
        .filter(
            id ->
                !TestPatterns.isGlob(id)
                    && !names.contains(TestIds.nameOf(TestIds.withoutInvocation(id))))
        .distinct()
        .toList();
  }

  /** The other tests that ran before this one, in its kind of JVM. */
  List<String> before(Row row, Fork fork) {
    return positions.keySet().stream()
        .takeWhile(id -> !id.equals(row.id()))
        .filter(id -> fork.ranTest(id) && !original(id).equals(original(row.id())))
        .toList();
  }

  /** The tests that left state on which the failure depends, the nearest in its chains first. */
  List<String> sourcesOfState(Row row) {
    return row.chains().stream()
        .map(Step::origin)
        .filter(positions::containsKey)
        .distinct()
        .toList();
  }

  /** Whether these tests are soon over, and have shown no sign that their speed matters. */
  boolean areBrief(List<String> ids) {
    List<Row> known = ids.stream().flatMap(id -> row(id).stream()).toList();
    return known.size() == ids.size()
        && known.stream().noneMatch(row -> row.failed() && mayNeedSpeed(row))
        && known.stream().mapToLong(Row::nanos).sum() < TestJvm.BRIEF.toNanos();
  }

  /** A test that measures time or allocations may fail only for want of the optimizing compiler. */
  private static boolean mayNeedSpeed(Row row) {
    return row.failureKind().isAboutTime()
        || hasTimingChance(row)
        || IntStream.of(row.counts().toArray()).anyMatch(count -> count >= HOT);
  }

  static boolean hasTimingChance(Row row) {
    return row.chance()
        .filter(chance -> chance.kind() == Chance.Kind.CLOCK || chance.kind() == Chance.Kind.THREAD)
        .isPresent();
  }

  Optional<Row> row(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** The ids, with the name of a class replaced by the ids of its rows. */
  List<String> expand(List<String> tests) {
    return tests.stream()
        .flatMap(
            test ->
                test.contains("#")
                    ? Stream.of(test)
                    : positions.keySet().stream().filter(id -> TestIds.classOf(id).equals(test)))
        .distinct()
        .toList();
  }

  /** The JVM that ran a test. A build may run one class in several, with different settings. */
  Optional<Fork> forkOf(String id, List<Fork> forks) {
    String name = original(id);
    boolean failed = row(id).filter(Row::failed).isPresent();
    List<Fork> ran = forks.stream().filter(fork -> fork.ranTest(id)).toList();
    List<Fork> alike = ran.stream().filter(fork -> fork.failed().contains(name) == failed).toList();
    if (alike.size() < 2) {
      return Stream.concat(alike.stream(), ran.stream()).findFirst();
    }
    long turn =
        rows.stream()
            .takeWhile(row -> !row.id().equals(id))
            .filter(row -> row.failed() == failed && row.id().startsWith(name))
            .filter(row -> original(row.id()).equals(name))
            .count();
    return Optional.of(alike.get((int) Math.min(turn, alike.size() - 1)));
  }
}
