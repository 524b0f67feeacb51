package dev.faultline.engine.rerun;

import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.FailureVerdict.Kind;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Decides by experiment whether one failure is real. Chance can imitate any other cause, so each is
 * seen twice, and then the test must once more pass without it.
 */
final class Judge {
  private static final int RUNS_ALONE = 3;
  private static final int MAX_SUSPECTS = 3;
  private static final List<String> ALONE = List.of();

  private final Experiments trials;

  Judge(Experiments trials) {
    this.trials = trials;
  }

  /** The first experiment, which settles most failures. */
  Optional<FailureVerdict> tryAlone() throws IOException {
    return trials.failsUntraced(ALONE)
        ? Optional.of(FailureVerdict.of(Kind.REAL, "it fails alone and without the agent too"))
        : Optional.empty();
  }

  /**
   * Finds out why a test failed that has just passed alone.
   *
   * @param suspects the earlier tests that are most likely to have polluted it
   * @param earlier all tests that ran before it
   */
  FailureVerdict explain(List<String> suspects, List<String> earlier) throws IOException {
    for (int run = 1; run < RUNS_ALONE; run++) {
      if (trials.failsUntraced(ALONE)) {
        return flaky();
      }
    }
    for (String suspect : suspects.stream().limit(MAX_SUSPECTS).toList()) {
      if (trials.failsUntraced(List.of(suspect))) {
        return confirmPolluter(List.of(suspect));
      }
    }
    if (trials.failsTraced(ALONE)) {
      return confirmTracing(ALONE);
    }
    if (!earlier.isEmpty() && trials.failsUntraced(earlier)) {
      return confirmPolluter(bisect(earlier));
    }
    if (!earlier.isEmpty() && trials.failsTraced(earlier)) {
      return confirmTracing(earlier);
    }
    return FailureVerdict.of(
        Kind.FLAKY, "it failed once, and passed every time that it was run again");
  }

  /** Narrows the tests after which it fails. The last one is needed; mostly there is no other. */
  private List<String> bisect(List<String> earlier) throws IOException {
    List<String> needed = List.of();
    List<String> open = earlier;
    while (open.size() > 1) {
      List<String> first = open.subList(0, open.size() / 2);
      List<String> second = open.subList(first.size(), open.size());
      if (trials.failsUntraced(join(needed, second))) {
        open = second;
      } else if (trials.failsUntraced(join(needed, first))) {
        open = first;
      } else {
        needed = join(needed, first);
        open = second;
      }
    }
    return join(needed, open);
  }

  private FailureVerdict confirmPolluter(List<String> before) throws IOException {
    if (!trials.failsUntraced(before) || trials.failsUntraced(ALONE)) {
      return flaky();
    }
    String polluter = before.get(before.size() - 1);
    String others = before.size() > 1 ? " and some of the tests before that" : "";
    return new FailureVerdict(
        Kind.ORDER_DEPENDENT,
        "it passes alone, and fails after " + polluter + others,
        polluter,
        null);
  }

  private FailureVerdict confirmTracing(List<String> before) throws IOException {
    return trials.failsTraced(before) && !trials.failsUntraced(before)
        ? FailureVerdict.of(Kind.TRACING, "it passes without the agent, and fails under it")
        : flaky();
  }

  private static FailureVerdict flaky() {
    return FailureVerdict.of(Kind.FLAKY, "it both passed and failed, with nothing changed");
  }

  private static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
