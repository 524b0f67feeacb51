package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * For each line, the shortest chain from any of some failures. A chain of real dependences beats
 * one with a potential dependence or a near miss, and the test that ran first wins a tie.
 */
public final class ShortestChains {
  private record End(Row test, int step, @Nullable NearMiss miss, int length, boolean potential) {
    boolean beats(End other) {
      return potential == other.potential ? length < other.length : other.potential;
    }
  }

  private final Map<Location, End> ends = new HashMap<>();
  private final IdentityHashMap<Row, ChainTree> trees = new IdentityHashMap<>();
  private final ChainBuilder chains;

  ShortestChains(List<Row> tests, ChainBuilder chains) {
    this.chains = chains;
    tests.stream().filter(Row::failed).forEach(this::add);
  }

  /** Those of all the failures of a result. */
  public static ShortestChains of(Result result) {
    return new ChainBuilder(new Ranker(result, Level.LINE)).from(result.rows());
  }

  public Optional<Chain> to(Location line) {
    return Optional.ofNullable(ends.get(line))
        .map(
            end -> trees.computeIfAbsent(end.test(), chains::tree).chainTo(end.step(), end.miss()));
  }

  /** The test in which the chain to a line starts. */
  public Optional<Row> testOf(Location line) {
    return Optional.ofNullable(ends.get(line)).map(End::test);
  }

  private void add(Row test) {
    End[] byStep = new End[test.chains().size()];
    End none = new End(test, -1, null, 0, false);
    Set<Location> seen = new HashSet<>();
    for (int i = 0; i < byStep.length; i++) {
      Step step = test.chains().get(i);
      End parent = step.parent() < 0 ? none : byStep[step.parent()];
      boolean potential = parent.potential() || step.dependence().isPotential();
      byStep[i] = new End(test, i, null, parent.length() + 1, potential);
      if (seen.add(step.location())) {
        offer(step.location(), byStep[i]);
      }
    }
    for (NearMiss miss : test.nearMisses()) {
      // One that sits beside no step follows the failure itself.
      End beside = byStep.length == 0 ? none : byStep[Math.max(0, miss.step())];
      boolean potential = beside.potential() || miss.kind() != NearMiss.Kind.DECLARATION;
      if (seen.add(miss.location())) {
        offer(miss.location(), new End(test, beside.step(), miss, beside.length() + 1, potential));
      }
    }
  }

  private void offer(Location line, End end) {
    ends.merge(line, end, (old, found) -> found.beats(old) ? found : old);
  }
}
