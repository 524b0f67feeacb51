package dev.faultline.benchmarks.speed;

import dev.faultline.benchmarks.process.PlainTests.Ended;
import dev.faultline.benchmarks.process.Usage;
import dev.faultline.spectra.Outcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of one tool on one subject.
 *
 * @param sizes null unless the tool slices
 */
public record Trial(Usage usage, long resultBytes, List<Ended> tests, @Nullable SliceSizes sizes) {
  /** How many tests ended otherwise than in another run, or ran in only one of the two. */
  int differences(Trial other) {
    Map<Ended, Integer> surplus = new HashMap<>();
    count(tests, 1, surplus);
    count(other.tests, -1, surplus);
    int here = surplus.values().stream().mapToInt(n -> Math.max(n, 0)).sum();
    int there = surplus.values().stream().mapToInt(n -> Math.max(-n, 0)).sum();
    return Math.max(here, there);
  }

  /** The same trial with its failing tests alone. */
  Trial failures() {
    List<Ended> failed = tests.stream().filter(test -> test.outcome() == Outcome.FAILED).toList();
    return new Trial(usage, resultBytes, failed, sizes);
  }

  long ran() {
    return tests.stream().filter(test -> test.outcome() != Outcome.SKIPPED).count();
  }

  // Tools number the invocations of one method in their own ways.
  private static void count(List<Ended> tests, int sign, Map<Ended, Integer> counts) {
    for (Ended test : tests) {
      if (test.outcome() != Outcome.SKIPPED) {
        String method = test.id().replaceFirst("(?s)\\[.*", "");
        counts.merge(new Ended(method, test.outcome()), sign, Integer::sum);
      }
    }
  }
}
