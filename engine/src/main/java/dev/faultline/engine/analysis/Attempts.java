package dev.faultline.engine.analysis;

import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.Attempt;
import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.trace.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The executions of one test: several, if its build retried it. */
final class Attempts {
  private final List<SlicedTest> all = new ArrayList<>();

  private Attempts() {}

  /** In the order of their first executions. */
  static List<Attempts> among(List<SlicedTest> executions) {
    List<Attempts> tests = new ArrayList<>();
    Map<String, List<Attempts>> byName = new HashMap<>();
    for (SlicedTest execution : executions) {
      List<Attempts> alike = byName.computeIfAbsent(execution.name, name -> new ArrayList<>());
      if (!execution.retry || alike.isEmpty()) {
        alike.add(0, new Attempts());
        tests.add(alike.get(0));
      }
      // Of tests with one name, the latest of those that still fail and were tried least.
      Attempts test =
          execution.retry
              ? Collections.min(
                  alike,
                  Comparator.comparing((Attempts each) -> !each.fails())
                      .thenComparing(each -> each.all.size()))
              : alike.get(0);
      test.all.add(execution);
    }
    return tests;
  }

  private boolean fails() {
    return !all.isEmpty() && deciding().failed();
  }

  /** A build takes one pass for a pass. Of failures, the first owes nothing to the others. */
  SlicedTest deciding() {
    return all.stream()
        .filter(each -> each.verdict == Verdict.PASSED)
        .findFirst()
        .orElse(all.get(0));
  }

  /** Empty for a test that ran once. */
  List<Attempt> described() {
    return all.size() == 1 ? List.of() : all.stream().map(Attempts::describe).toList();
  }

  private static Attempt describe(SlicedTest execution) {
    return new Attempt(
        Rows.outcome(execution),
        execution.failed() ? FailureParts.withoutNotes(execution.failure) : "");
  }
}
