package dev.faultline.sbfl;

import dev.faultline.spectra.Step;
import dev.faultline.spectra.Step.Dependence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Measures the shortest dependence chain from one failure to each line. */
final class Chains {
  /** A wrong value travels freely, whereas a decision that it meets may well absorb it. */
  private static final double PLAIN_STEP = 1.0 / 8;

  private static final Chain EMPTY = new Chain(0, 0, false);

  private final Map<Integer, Chain> shortest = new HashMap<>();
  private final Chain beyond;

  /**
   * One chain.
   *
   * @param length 1 for each decision and a little for any other step; test code adds nothing
   * @param frames how many production frames it follows the exception through
   * @param wording whether it ends in a deliberate throw, or in what that put into its exception
   */
  record Chain(double length, int frames, boolean wording) {}

  Chains(List<Step> steps, Set<Integer> throwing, Code code) {
    List<Chain> chains = new ArrayList<>();
    double longest = 0;
    for (Step step : steps) {
      Chain before = step.parent() < 0 ? EMPTY : chains.get(step.parent());
      Integer line = code.lineAt(step.location());
      Chain chain = before;
      if (line != null) {
        chain = extend(before, step.dependence(), throwing.contains(line));
        shortest.putIfAbsent(line, chain);
        longest = Math.max(longest, chain.length());
      }
      chains.add(chain);
    }
    beyond = new Chain(longest + 1, 0, false);
    throwing.forEach(
        line -> shortest.put(line, new Chain(to(line).length(), to(line).frames(), true)));
  }

  /** A line on no chain lies one decision beyond the end of the longest. */
  Chain to(int line) {
    return shortest.getOrDefault(line, beyond);
  }

  private static Chain extend(Chain chain, Dependence dependence, boolean throwing) {
    boolean decision = dependence == Dependence.CONTROL || dependence.isPotential();
    boolean value = dependence == Dependence.DATA || dependence == Dependence.RETURN;
    return new Chain(
        chain.length() + (decision ? 1 : PLAIN_STEP),
        chain.frames() + (dependence == Dependence.EXCEPTION ? 1 : 0),
        throwing || (chain.wording() && value));
  }
}
