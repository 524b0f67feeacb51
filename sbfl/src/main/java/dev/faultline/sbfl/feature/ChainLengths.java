package dev.faultline.sbfl.feature;

import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Step.Dependence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Measures the shortest dependence chain from one failure to each line. */
final class ChainLengths {
  /** A wrong value travels freely, whereas a decision that it meets may well absorb it. */
  private static final double PLAIN_STEP = 1.0 / 8;

  private static final Extent EMPTY = new Extent(0, false);

  private final Map<Integer, Extent> shortest = new HashMap<>();
  private final Extent beyond;

  /**
   * The measures of one chain.
   *
   * @param length 1 for each decision and a little for any other step; test code adds nothing
   * @param wording whether it ends in a deliberate throw, or in what that put into its exception
   */
  record Extent(double length, boolean wording) {}

  ChainLengths(Row row, Set<Integer> throwing, RankedLines candidates) {
    List<Extent> chains = new ArrayList<>();
    double longest = 0;
    for (Step step : row.chains()) {
      Extent before = step.parent() < 0 ? EMPTY : chains.get(step.parent());
      Integer line = candidates.lineAt(step.location());
      Extent chain = before;
      if (line != null) {
        chain = extend(before, step.dependence(), throwing.contains(line));
        shortest.putIfAbsent(line, chain);
        longest = Math.max(longest, chain.length());
      }
      chains.add(chain);
    }
    beyond = new Extent(longest + 1, false);
    for (NearMiss miss : row.nearMisses()) {
      Integer line = candidates.lineAt(miss.location());
      boolean used = miss.step() >= 0 && miss.step() < chains.size();
      if (line != null && used && miss.kind() == NearMiss.Kind.DECLARATION) {
        shortest.putIfAbsent(line, extend(chains.get(miss.step()), Dependence.DATA, false));
      }
    }
    throwing.forEach(line -> shortest.put(line, new Extent(to(line).length(), true)));
  }

  /** A line on no chain lies one decision beyond the end of the longest. */
  Extent to(int line) {
    return shortest.getOrDefault(line, beyond);
  }

  private static Extent extend(Extent chain, Dependence dependence, boolean throwing) {
    boolean decision = dependence == Dependence.CONTROL || dependence.isPotential();
    boolean value = dependence == Dependence.DATA || dependence == Dependence.RETURN;
    return new Extent(
        chain.length() + (decision ? 1 : PLAIN_STEP), throwing || (chain.wording() && value));
  }
}
