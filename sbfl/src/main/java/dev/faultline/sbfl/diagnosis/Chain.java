package dev.faultline.sbfl.diagnosis;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import java.util.List;

/**
 * A path of dependences from a test's failure to one line.
 *
 * @param steps the failed criterion first and the line last; each depends on the next
 */
public record Chain(Row test, List<ChainStep> steps) {
  public Chain {
    steps = List.copyOf(steps);
  }

  /** The line that it leads to. */
  public Location end() {
    return steps.get(steps.size() - 1).location();
  }
}
