package dev.faultline.report.chain;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.ArrayDeque;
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
    return new Chain(test, List.copyOf(steps));
  }

  /** How the step before depends on the one at this position, and where state came from. */
  public String label(int position) {
    Step step = steps.get(position);
    String before = position == 0 ? "" : steps.get(position - 1).origin();
    boolean entered = !step.origin().isEmpty() && !step.origin().equals(before);
    return Labels.of(step, test) + (entered ? ", inherited from " + step.origin() : "");
  }
}
