package dev.faultline.engine.failed;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Result;
import java.util.List;
import java.util.Optional;

/**
 * The tests whose classes {@code --failed} traces first.
 *
 * @param tests none if the failures have to be searched for
 * @param failures the known failures among the tests that the user asked for
 * @param isAllAsked whether they are all that the user asked for, so that no search could add any
 */
record Start(List<String> tests, List<TestOutcome> failures, boolean isAllAsked) {
  /** Up to this many classes, tracing them all costs less than a search. */
  private static final int FEW = 10;

  static Start of(TestFilter given, Outcomes known, Optional<Result> earlier) {
    List<String> asked = given.includes();
    List<String> ids = known.tests().stream().map(TestOutcome::id).toList();
    boolean allKnown = TestPatterns.unmatched(asked, ids).isEmpty();
    boolean asBefore =
        earlier.filter(result -> result.facts().get(Fact.ASKED).equals(asked)).isPresent();
    TestPatterns includes = new TestPatterns(asked);
    TestPatterns excludes = new TestPatterns(given.excludes());
    // A suite's tests have other names, so they are known only from a run that asked for it.
    boolean suite =
        asBefore
            && earlier.stream()
                .flatMap(result -> result.rows().stream())
                .noneMatch(row -> includes.matches(row.id()));
    List<TestOutcome> failures =
        known.failures().stream()
            .filter(test -> asked.isEmpty() || suite || includes.matches(test.id()))
            .filter(test -> !excludes.matches(test.id()))
            .toList();
    if (!suite && areFew(asked)) {
      return new Start(asked, failures, true);
    }
    return allKnown || asBefore
        ? new Start(failures.stream().map(TestOutcome::id).toList(), failures, false)
        : new Start(List.of(), List.of(), false);
  }

  private static boolean areFew(List<String> patterns) {
    return !patterns.isEmpty()
        && patterns.stream().noneMatch(TestPatterns::isGlob)
        && patterns.stream().filter(pattern -> !pattern.contains("#")).count() <= FEW;
  }
}
