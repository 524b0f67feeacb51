package dev.faultline.benchmarks.oracle;

import java.util.List;

/**
 * What became of one mutant. A pair is the fault and one test that it turned from pass to fail.
 *
 * @param inSlice the pairs whose slice holds the faulty line
 * @param onlyRelevant those where only the relevant set does, as with {@code inherited}
 * @param approximate those of the above whose row is approximate
 * @param misses the other pairs
 * @param changed the tests that ended otherwise under Faultline than without it
 * @param hitRank the line's Ochiai rank; 0 if not all the tests could run, as {@code hybridRank}
 */
public record Finding(
    String mutant,
    int inSlice,
    int onlyRelevant,
    int inherited,
    int approximate,
    List<Miss> misses,
    List<String> changed,
    double hitRank,
    double hybridRank) {

  /**
   * A failing test whose row lost the fault.
   *
   * @param hit whether the test ran the faulty line
   * @param failure the first line of its failure
   */
  public record Miss(String test, boolean hit, String status, String failure) {}

  static Finding undetected(String mutant) {
    return new Finding(mutant, 0, 0, 0, 0, List.of(), List.of(), 0, 0);
  }

  int kept() {
    return inSlice + onlyRelevant + inherited;
  }

  int pairs() {
    return kept() + misses.size();
  }

  boolean detected() {
    return pairs() > 0;
  }

  boolean wrong() {
    return !misses.isEmpty() || !changed.isEmpty();
  }
}
