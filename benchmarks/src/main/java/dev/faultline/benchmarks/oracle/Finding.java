package dev.faultline.benchmarks.oracle;

import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.benchmarks.mutation.Operator;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.ArrayList;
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
 * @param steps of the chain that {@code why} shows for a ranked line; 0 if there is none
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
    double hybridRank,
    int steps) {
  private static final int FIRST_RANKS = 10;

  /**
   * A failing test whose row lost the fault.
   *
   * @param hit whether the test ran the faulty line
   * @param failure the first line of its failure
   */
  public record Miss(String test, boolean hit, String status, String failure) {}

  static Finding undetected(String mutant) {
    return new Finding(mutant, 0, 0, 0, 0, List.of(), List.of(), 0, 0, 0);
  }

  /** Judges some rows. {@code lines} are the elements that count as the fault, its own first. */
  static Finding of(Mutant mutant, List<Integer> lines, List<Row> rows, Screening plain) {
    int inSlice = 0;
    int onlyRelevant = 0;
    int inherited = 0;
    int approximate = 0;
    List<Miss> misses = new ArrayList<>();
    List<String> changed = new ArrayList<>();
    for (Row row : rows) {
      if (row.outcome() != Outcome.SKIPPED && row.failed() != plain.rejects(row.id())) {
        changed.add(row.id());
      } else if (row.failed()) {
        if (lines.stream().anyMatch(row.slice().lines()::contains)) {
          inSlice++;
        } else if (lines.stream().anyMatch(row.slice().relevant()::contains)) {
          onlyRelevant++;
        } else if (lines.stream().anyMatch(row.slice().inherited()::contains)) {
          inherited++;
        } else {
          String failure = row.failure().lines().findFirst().orElse("");
          boolean hit = row.hit().contains(lines.get(0));
          misses.add(new Miss(row.id(), hit, row.status().label(), failure));
          continue;
        }
        approximate += row.status() == Status.APPROXIMATE ? 1 : 0;
      }
    }
    return new Finding(
        mutant.id(), inSlice, onlyRelevant, inherited, approximate, misses, changed, 0, 0, 0);
  }

  Finding ranked(double hit, double hybrid, int chain) {
    return new Finding(
        mutant, inSlice, onlyRelevant, inherited, approximate, misses, changed, hit, hybrid, chain);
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

  Operator operator() {
    return Mutant.operatorOf(mutant);
  }

  /** Whether a row that calls itself complete left the fault out. */
  boolean missedSilently() {
    return misses.stream().anyMatch(miss -> miss.status().equals(Status.COMPLETE.label()));
  }

  /** Nothing depends on a store to the wrong target, so there a good rank counts as found. */
  boolean lost() {
    boolean ranked = operator() == Operator.TARGET && hybridRank > 0 && hybridRank <= FIRST_RANKS;
    return missedSilently() && !ranked;
  }

  boolean wrong() {
    return !misses.isEmpty() || !changed.isEmpty();
  }
}
