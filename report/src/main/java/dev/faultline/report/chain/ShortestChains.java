package dev.faultline.report.chain;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * For each line, the shortest chain from any failure. A chain of real dependences beats one with a
 * potential dependence, and the test that ran first wins a tie.
 */
public final class ShortestChains {
  private record End(Row test, int step, int length, boolean potential) {
    boolean beats(End other) {
      return potential == other.potential ? length < other.length : other.potential;
    }
  }

  private final Map<Location, End> ends = new HashMap<>();

  public ShortestChains(Result result) {
    result.rows().stream().filter(Row::failed).forEach(this::add);
  }

  public Optional<Chain> to(Location line) {
    return Optional.ofNullable(ends.get(line)).map(end -> Chain.endingAt(end.test(), end.step()));
  }

  /** The test in which the chain to a line starts. */
  public Optional<Row> testOf(Location line) {
    return Optional.ofNullable(ends.get(line)).map(End::test);
  }

  private void add(Row test) {
    End[] byStep = new End[test.chains().size()];
    Set<Location> seen = new HashSet<>();
    for (int i = 0; i < byStep.length; i++) {
      Step step = test.chains().get(i);
      End parent = step.parent() < 0 ? new End(test, -1, 0, false) : byStep[step.parent()];
      boolean potential = parent.potential() || step.dependence().isPotential();
      byStep[i] = new End(test, i, parent.length() + 1, potential);
      if (seen.add(step.location())) {
        ends.merge(step.location(), byStep[i], (old, found) -> found.beats(old) ? found : old);
      }
    }
  }
}
