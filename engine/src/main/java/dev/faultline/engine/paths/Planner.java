package dev.faultline.engine.paths;

import dev.faultline.engine.paths.TestClass.Kind;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.runner.Framework;
import dev.faultline.runner.Step;
import dev.faultline.runner.TestIds;
import dev.faultline.runner.TestPatterns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Turns the test classes and the user's filter into the runner's steps. */
final class Planner {
  private final List<TestClass> classes;
  private final Map<String, List<TestClass>> bySpelling = new HashMap<>();
  private final Map<String, List<TestClass>> byPattern = new HashMap<>();

  private Planner(List<TestClass> classes) {
    this.classes = classes;
    for (TestClass test : classes) {
      for (String spelling : TestPatterns.spellings(test.name())) {
        bySpelling.computeIfAbsent(spelling, key -> new ArrayList<>()).add(test);
      }
    }
  }

  static List<Step> steps(List<TestClass> found, TestFilter filter) {
    TestPatterns excludes = new TestPatterns(filter.excludes());
    Planner planner = new Planner(found);
    Predicate<TestClass> allowed = test -> !excludes.matches(test.name());
    if (filter.ordered()) {
      return planner.inOrder(filter.includes(), allowed);
    }
    Set<TestClass> chosen = new HashSet<>();
    filter.includes().forEach(pattern -> chosen.addAll(planner.holders(pattern)));
    Predicate<TestClass> included =
        filter.includes().isEmpty() ? test -> !test.onlyByName() : chosen::contains;
    return batch(found.stream().filter(included.and(allowed)).toList(), List.of());
  }

  /** Neighbouring patterns for the same classes share a step, and so their class fixtures. */
  private List<Step> inOrder(List<String> patterns, Predicate<TestClass> allowed) {
    List<Step> steps = new ArrayList<>();
    for (int start = 0, end = 0; start < patterns.size(); start = end) {
      List<TestClass> holders = holders(patterns.get(start));
      while (end < patterns.size() && holders(patterns.get(end)).equals(holders)) {
        end++;
      }
      steps.addAll(batch(holders.stream().filter(allowed).toList(), patterns.subList(start, end)));
    }
    return steps;
  }

  /** A step for each JUnit 3 or 4 class; the other frameworks order their classes themselves. */
  private static List<Step> batch(List<TestClass> tests, List<String> order) {
    List<Step> steps = new ArrayList<>();
    List<String> platform = new ArrayList<>();
    List<String> testNg = new ArrayList<>();
    for (TestClass test : tests) {
      if (test.framework() == Framework.TESTNG) {
        testNg.add(test.name());
      } else if (test.framework() == Framework.PLATFORM && test.kind() != Kind.SUITE) {
        platform.add(test.name());
      } else {
        steps.add(
            new Step(test.framework(), test.kind() == Kind.SUITE, List.of(test.name()), order));
      }
    }
    if (!platform.isEmpty()) {
      steps.add(new Step(Framework.PLATFORM, false, platform, order));
    }
    if (!testNg.isEmpty()) {
      steps.add(new Step(Framework.TESTNG, false, testNg, order));
    }
    return steps;
  }

  /** The classes through which the tests of a pattern can be reached. */
  private List<TestClass> holders(String pattern) {
    return byPattern.computeIfAbsent(TestIds.classOf(pattern), this::lookUp);
  }

  /** Whether the glob matches the class itself, and not only one that encloses it. */
  private static boolean names(String glob, TestClass test) {
    return test.name().matches("(.*\\.)?" + TestPatterns.regex(glob));
  }

  private List<TestClass> lookUp(String glob) {
    List<TestClass> matches = bySpelling.getOrDefault(glob, List.of());
    if (TestPatterns.isGlob(glob)) {
      Predicate<String> matcher = Pattern.compile(TestPatterns.regex(glob)).asMatchPredicate();
      matches =
          classes.stream()
              .filter(test -> TestPatterns.spellings(test.name()).stream().anyMatch(matcher))
              .toList();
    }
    int nested = glob.lastIndexOf('$');
    matches =
        matches.stream()
            .filter(test -> !test.onlyByName() || (nested > 0 && names(glob, test)))
            .toList();
    if (matches.isEmpty() && nested > 0) {
      matches = lookUp(glob.substring(0, nested));
    }
    // A class that cannot run on its own may still be part of what some suite() makes up.
    if (TestPatterns.isGlob(glob) || matches.stream().anyMatch(test -> test.kind() != Kind.PART)) {
      return matches;
    }
    List<TestClass> makers =
        classes.stream()
            .filter(
                test ->
                    (test.kind() == Kind.CUSTOM || test.kind() == Kind.SUITE) && !test.onlyByName())
            .toList();
    return makers.isEmpty() ? matches : makers;
  }
}
