package dev.faultline.engine.proof;

import dev.faultline.engine.proof.scratch.Version;
import dev.faultline.engine.proof.search.Unproved;
import dev.faultline.engine.rerun.Answer;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

/**
 * The limits of all the searches of one run. The time counts only after a few versions, so that a
 * slow build or a busy machine gets an answer too.
 */
final class Budget {
  private static final int TRIALS = 30;
  private static final Duration TIME = Duration.ofMinutes(1);
  private static final int LEAST_COMPILED = 50;
  private static final int LEAST_BUILT = 4;

  /** A reversal that loops for ever takes as long as dozens of others. */
  private static final int MOST_TIMEOUTS = 2;

  private final long start = System.nanoTime();
  private final Set<Version> compiled = new HashSet<>();
  private final Set<Version> built = new HashSet<>();
  private int timeouts;

  /** Call it before a version is tried, with the trials that this search has had. */
  void spend(int trials, Version version, boolean build) {
    if (trials >= TRIALS) {
      throw new Unproved("the search stopped at its limit of " + TRIALS + " trials");
    }
    Set<Version> done = build ? built : compiled;
    if (!done.contains(version)
        && (timeouts >= MOST_TIMEOUTS || done.size() >= (build ? LEAST_BUILT : LEAST_COMPILED))
        && System.nanoTime() - start > TIME.toNanos()) {
      throw new Unproved("the search stopped at its limit of " + TIME.toSeconds() + " s");
    }
    done.add(version);
  }

  /** Call it with the answer of each trial. */
  void note(Answer answer) {
    if (answer.ranOutOfTime()) {
      timeouts++;
    }
  }
}
