package dev.faultline.engine.proof.search;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Hunks whose reversal makes the test pass.
 *
 * @param companions those that are reverted only so that the code compiles
 * @param limit why the set is not known to be minimal; empty if it is
 */
public record Cure<H>(List<H> causes, List<H> companions, String limit) {
  public Set<H> hunks() {
    Set<H> all = new HashSet<>(causes);
    all.addAll(companions);
    return all;
  }
}
