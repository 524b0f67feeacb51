package dev.faultline.report.chain;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A path of dependences from a test's failure to one line.
 *
 * @param steps the failed criterion first and the line last; each depends on the next
 */
public record Chain(Row test, List<Step> steps) {
  public Chain {
    steps = List.copyOf(steps);
  }

  /** Empty if the test passed, or its failure does not depend on the line. */
  public static Optional<Chain> of(Row test, Location line) {
    return IntStream.range(0, test.chains().size())
        .filter(step -> test.chains().get(step).location().equals(line))
        .mapToObj(step -> endingAt(test, step))
        .findFirst();
  }

  static Chain endingAt(Row test, int last) {
    Deque<Step> steps = new ArrayDeque<>();
    for (int at = last; at >= 0; at = steps.getFirst().parent()) {
      steps.addFirst(test.chains().get(at));
    }
    return new Chain(test, withoutRounds(steps));
  }

  /** A step that comes again closes a round of a loop, which adds nothing to the first round. */
  private static List<Step> withoutRounds(Iterable<Step> path) {
    List<Step> kept = new ArrayList<>();
    for (Step step : path) {
      int first = 0;
      while (first < kept.size() && !isAlike(kept.get(first), step)) {
        first++;
      }
      if (first < kept.size()) {
        kept.subList(first + 1, kept.size()).clear();
      } else {
        kept.add(step);
      }
    }
    return kept;
  }

  private static boolean isAlike(Step one, Step other) {
    return one.location().equals(other.location())
        && one.dependence() == other.dependence()
        && one.detail().equals(other.detail());
  }

  /** How the step before depends on the one at this position, and where state came from. */
  public String label(int position) {
    Step step = steps.get(position);
    String before = position == 0 ? "" : steps.get(position - 1).origin();
    boolean entered = !step.origin().isEmpty() && !step.origin().equals(before);
    return Labels.of(step, test) + (entered ? ", inherited from " + step.origin() : "");
  }
}
