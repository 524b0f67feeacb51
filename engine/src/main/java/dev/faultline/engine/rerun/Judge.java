package dev.faultline.engine.rerun;

import dev.faultline.spectra.FailureVerdict.Kind;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Decides by experiment why one test failed. Chance can imitate any cause, so each is seen several
 * times. State that a run leaves behind can imitate chance, so a test is flaky only if it passes
 * and then fails in two new JVMs, with nothing else run between them.
 */
final class Judge {
  /** A test that fails half the time fails this often in a row once in 32 times. */
  private static final int FAILURES_IF_REAL = 5;

  /** For a test that has passed in a warm JVM, which may be that JVM's fault. */
  private static final int FAILURES_AFTER_A_PASS = 8;

  private static final int TRIES_FOR_CHANCE = 10;
  private static final int OTHER_FAILURES = 3;
  private static final int MAX_SUSPECTS = 3;

  /** Runs a trial of this test. It throws {@link Inconclusive} when no more can run. */
  interface Bench {
    Answer run(Trial trial) throws IOException;
  }

  private final Bench bench;
  private final Trial alone;
  private final int warmPasses;
  private int failures;
  private Answer latest = Answer.notRun("");

  /** A test that {@code isQuick} is repeated more often, to find rarer chances. */
  Judge(String id, boolean isQuick, Bench bench) {
    this.bench = bench;
    this.alone = Trial.of(List.of(id));
    this.warmPasses = isQuick ? 12 : 4;
  }

  /** How often {@link #confirm} saw it fail alone. */
  int failures() {
    return failures;
  }

  /**
   * The first experiment, which settles a real failure in one JVM.
   *
   * @param share whether the JVM of the test that was tried last will do
   */
  Optional<Finding> confirm(boolean share) throws IOException {
    for (; failures < FAILURES_IF_REAL; failures++) {
      latest = bench.run(failures > 0 || share ? alone.warm() : alone);
      if (!latest.failedAlike()) {
        return Optional.empty();
      }
    }
    return Optional.of(real(failures));
  }

  /**
   * Looks into a test that {@link #confirm} did not settle.
   *
   * @param suspects the earlier tests that are most likely to have polluted it
   * @param earlier all tests that ran before it
   */
  Finding explain(List<String> suspects, List<String> earlier) throws IOException {
    int needed = latest.passed() ? FAILURES_AFTER_A_PASS : FAILURES_IF_REAL;
    boolean unsteady = failures > 0;
    int alike = 0;
    int otherwise = 0;
    // A pass is repeated, since other tests have run in the meantime.
    Answer answer = latest.warm() || latest.passed() ? bench.run(alone) : latest;
    for (; !answer.passed(); answer = bench.run(alone)) {
      if (answer.kind() == Answer.Kind.NOT_RUN) {
        return failsOnlyAfter(earlier, answer.detail());
      }
      unsteady = true;
      if (answer.failedAlike() ? ++alike == needed : ++otherwise == OTHER_FAILURES) {
        return otherwise == 0
            ? real(alike)
            : failsOnlyAfter(alike == 0 ? earlier : List.of(), otherFailure(answer));
      }
    }
    for (int i = 0; i < warmPasses && !unsteady; i++) {
      unsteady = !bench.run(alone.warm()).passed();
    }
    return unsteady && isFlaky(alone, true) ? flaky(alone) : findCause(suspects, earlier);
  }

  private Finding findCause(List<String> suspects, List<String> earlier) throws IOException {
    for (String suspect : suspects.stream().limit(MAX_SUSPECTS).toList()) {
      if (failsAfter(List.of(suspect))) {
        return confirmPolluter(List.of(suspect));
      }
    }
    if (bench.run(alone.withAgent()).failedAlike()) {
      return confirmTracing(alone);
    }
    if (!earlier.isEmpty() && failsAfter(earlier)) {
      // What they leave on the disk would make every part of them look guilty.
      return earlier.size() == 1 || bench.run(alone).passed()
          ? confirmPolluter(bisect(earlier))
          : unsteady(alone, false);
    }
    if (!earlier.isEmpty() && bench.run(alone.after(earlier).withAgent()).failedAlike()) {
      return confirmTracing(alone.after(earlier));
    }
    return Finding.unreproduced("it did not fail again");
  }

  /** For a test that cannot run alone, or fails in another way then. */
  private Finding failsOnlyAfter(List<String> earlier, String reason) throws IOException {
    return !earlier.isEmpty() && failsAfter(earlier)
        ? Finding.of(
            Kind.UNKNOWN, reason + ", though it fails again after other tests", bisect(earlier))
        : Finding.unreproduced(reason);
  }

  /** Narrows the tests after which it fails. The last one is needed; mostly there is no other. */
  private List<String> bisect(List<String> earlier) throws IOException {
    List<String> needed = List.of();
    List<String> open = earlier;
    while (open.size() > 1) {
      List<String> first = open.subList(0, open.size() / 2);
      List<String> second = open.subList(first.size(), open.size());
      if (failsAfter(join(needed, second))) {
        open = second;
      } else if (failsAfter(join(needed, first))) {
        open = first;
      } else {
        needed = join(needed, first);
        open = second;
      }
    }
    return join(needed, open);
  }

  private Finding confirmPolluter(List<String> before) throws IOException {
    String reason =
        "it passes alone, and fails after "
            + before.get(before.size() - 1)
            + (before.size() > 1 ? " and some of the tests before that" : "");
    return confirmCause(
        alone.after(before), alone, Finding.of(Kind.ORDER_DEPENDENT, reason, before));
  }

  private Finding confirmTracing(Trial control) throws IOException {
    String reason = "it passes without the agent, and fails under it";
    return confirmCause(
        control.withAgent(), control, Finding.of(Kind.TRACING, reason, control.first()));
  }

  /** The test has failed once with the cause. It must do so twice more, and pass without it. */
  private Finding confirmCause(Trial cause, Trial control, Finding finding) throws IOException {
    for (int i = 0; i < 2; i++) {
      Answer with = bench.run(cause);
      if (!with.failedAlike()) {
        return unsteady(cause, with.passed());
      }
      if (i == 0 && !bench.run(control).passed()) {
        Finding other = unsteady(control, false);
        // A polluter that leaves a file makes the test fail alone from then on.
        boolean lasting = other.kind() != Kind.FLAKY && latest.failedAlike();
        return lasting && finding.kind() == Kind.ORDER_DEPENDENT
            ? Finding.of(
                finding.kind(),
                finding.reason() + ", which leaves something outside the JVM",
                finding.needs())
            : other;
      }
    }
    return finding;
  }

  /** For a test that has ended in two ways in one trial. */
  private Finding unsteady(Trial trial, boolean justPassed) throws IOException {
    return isFlaky(trial, justPassed)
        ? flaky(trial)
        : Finding.of(
            Kind.UNKNOWN,
            "it failed again only some of the time, perhaps because of what tests leave behind",
            trial.first());
  }

  /** Repeats a trial in new JVMs, until a failure follows a pass. */
  private boolean isFlaky(Trial trial, boolean justPassed) throws IOException {
    boolean passed = justPassed;
    for (int i = 0; i < TRIES_FOR_CHANCE; i++) {
      latest = bench.run(trial);
      if (passed && latest.failedAlike()) {
        return true;
      }
      passed = latest.passed();
    }
    return false;
  }

  private boolean failsAfter(List<String> before) throws IOException {
    return bench.run(alone.after(before)).failedAlike();
  }

  private static String otherFailure(Answer answer) {
    return answer.failedAlike()
        ? "alone it fails in several ways"
        : "alone it fails in another way"
            + SameFailure.exception(answer.detail()).map(name -> ", with " + name).orElse("");
  }

  private static Finding real(int times) {
    return Finding.of(
        Kind.REAL,
        "it fails alone and without the agent too, " + times + " times in a row",
        List.of());
  }

  private static Finding flaky(Trial trial) {
    return Finding.of(Kind.FLAKY, "it both passed and failed, with nothing changed", trial.first());
  }

  private static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
