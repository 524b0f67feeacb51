package dev.faultline.engine.failed;

import dev.faultline.engine.analysis.Focus;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.runner.TestIds;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The tests to trace. Passing tests are left out by name, so one that is new always runs.
 *
 * @param includes classes, and single tests that a failure needs, in the order they ran
 * @param leftOut tests of those classes that passed last time
 * @param large whether there may be more passing tests than are worth slicing
 * @param favoured the methods that failed, or that a failure needs
 */
record Choice(List<String> includes, List<String> leftOut, boolean large, List<String> favoured) {
  /** A test that takes longer may need the optimizing compiler, to keep a time limit of its own. */
  private static final Duration QUICK = Duration.ofSeconds(2);

  /** The classes that these tests are in, with a bounded number of their passing tests. */
  static Choice around(List<String> failing, Outcomes known) {
    TestPatterns wanted = new TestPatterns(failing.stream().map(Focus::outerClass).toList());
    TestPatterns named =
        new TestPatterns(
            failing.stream()
                .filter(id -> id.contains("#"))
                .map(TestIds::withoutInvocation)
                .toList());
    Set<String> includes = new LinkedHashSet<>();
    Map<String, Map<String, List<TestOutcome>>> methodsByClass = new LinkedHashMap<>();
    for (TestOutcome test : known.tests()) {
      if (wanted.matches(test.id())) {
        includes.add(TestIds.classOf(test.id()));
        methodsByClass
            .computeIfAbsent(Focus.outerClass(test.id()), name -> new LinkedHashMap<>())
            .computeIfAbsent(TestIds.withoutInvocation(test.id()), name -> new ArrayList<>())
            .add(test);
      } else if (known.needed().contains(test.id())) {
        includes.add(test.id());
      }
    }
    failing.forEach(id -> includes.add(TestIds.classOf(id)));
    List<String> leftOut = new ArrayList<>();
    // A class of which nothing is known may have any size.
    boolean large =
        failing.stream().anyMatch(id -> !methodsByClass.containsKey(Focus.outerClass(id)));
    for (Map<String, List<TestOutcome>> methods : methodsByClass.values()) {
      int passing = 0;
      for (List<TestOutcome> method :
          Focus.nearestFirst(
              List.copyOf(methods.values()), each -> mustRun(each, named, known.needed()))) {
        if (passing + method.size() > Focus.PASSING_TESTS
            && !mustRun(method, named, known.needed())) {
          method.forEach(test -> leftOut.add(test.id()));
        } else {
          passing += (int) method.stream().filter(test -> test.outcome() == Outcome.PASSED).count();
        }
      }
      large |= passing > Focus.PASSING_TESTS;
    }
    return new Choice(
        List.copyOf(includes),
        leftOut,
        large,
        methodsOf(Stream.concat(failing.stream(), known.needed().stream())));
  }

  /** A test that is known only by its class cannot be left out. */
  private static boolean mustRun(List<TestOutcome> method, TestPatterns named, Set<String> needed) {
    return method.stream()
        .anyMatch(
            test ->
                test.failed()
                    || named.matches(test.id())
                    || needed.contains(test.id())
                    || !test.id().contains("#"));
  }

  /** Every class up to the last of these tests, and the other classes that have a failure. */
  static Choice upTo(List<TestOutcome> last, Outcomes known) {
    int end = last.stream().mapToInt(known.tests()::indexOf).max().orElse(-1) + 1;
    return new Choice(
        Stream.concat(known.tests().stream().limit(end), known.failures().stream())
            .map(test -> TestIds.classOf(test.id()))
            .distinct()
            .toList(),
        List.of(),
        /* large= */ true,
        methodsOf(known.failures().stream().map(TestOutcome::id)));
  }

  private static List<String> methodsOf(Stream<String> ids) {
    return ids.map(TestIds::withoutInvocation).distinct().toList();
  }

  /**
   * Whether all the tests that will run are known to be soon over, and none of them was stopped.
   */
  boolean isBrief(Outcomes known) {
    Set<String> classes = includes.stream().map(Focus::outerClass).collect(Collectors.toSet());
    Set<String> absent = Set.copyOf(leftOut);
    List<TestOutcome> tests =
        known.tests().stream()
            .filter(
                test ->
                    classes.contains(Focus.outerClass(test.id())) && !absent.contains(test.id()))
            .toList();
    return Outcomes.classesOf(tests.stream()).equals(classes)
        && tests.stream().noneMatch(test -> FailureKind.of(test.failure()).isAboutTime())
        && tests.stream().allMatch(test -> test.time().orElse(QUICK).compareTo(QUICK) < 0)
        && tests.stream()
                .flatMap(test -> test.time().stream())
                .reduce(Duration.ZERO, Duration::plus)
                .compareTo(TestJvm.BRIEF)
            < 0;
  }

  /** Nested classes stand together, or the runner would start their outer class once for each. */
  TestFilter filter(TestFilter given) {
    return new TestFilter(
        includes.stream()
            .collect(
                Collectors.groupingBy(Focus::outerClass, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .flatMap(List::stream)
            .toList(),
        Stream.concat(given.excludes().stream(), leftOut.stream().map(TestIds::withoutInvocation))
            .distinct()
            .toList(),
        /* ordered= */ true);
  }
}
