package dev.faultline.sbfl;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import java.util.stream.IntStream;

/**
 * The slice, relevant and hit matrices on top of each other: a test counts three times for a line
 * in its slice, twice for one that is relevant or inherited, and once for one that it merely ran.
 */
final class Stacked {
  private static final int MATRICES = 3;

  private final Sums failing;
  private final Sums passing;

  /** How many tests of one outcome hold each line. */
  private static final class Sums {
    final int[] sliced;
    final int[] relevant;
    final int[] hit;
    final int[] inherited;
    int tests;

    Sums(int lines) {
      sliced = new int[lines];
      relevant = new int[lines];
      hit = new int[lines];
      inherited = new int[lines];
    }

    void add(Slice slice, ElementSet ran, ElementSet outside) {
      slice.lines().forEach(line -> sliced[line]++);
      ran.forEach(line -> hit[line]++);
      slice.relevant().forEach(line -> relevant[line]++);
      outside.forEach(line -> inherited[line]++);
      tests++;
    }
  }

  Stacked(int lines) {
    failing = new Sums(lines);
    passing = new Sums(lines);
  }

  /** Of a failing test, only the checks that failed make a line sliced or relevant. */
  void addFailing(Row row, Slice failed) {
    failing.add(failed, row.hit(), row.slice().inherited());
    failed.inherited().forEach(line -> failing.relevant[line]++);
  }

  void addPassing(Row row) {
    passing.add(row.slice(), row.hit(), row.slice().inherited());
  }

  int failingTests() {
    return failing.tests;
  }

  /** The lines that a failing test ran or inherited. */
  int[] suspects() {
    return IntStream.range(0, failing.hit.length).filter(line -> reached(line) > 0).toArray();
  }

  /** How many failing tests ran or inherited the line. */
  int reached(int line) {
    return failing.hit[line] + failing.inherited[line];
  }

  /** How many failures do not depend on the line, not even potentially. */
  int unexplained(int line) {
    return Math.max(0, failing.tests - failing.relevant[line]);
  }

  Tally tally(int line) {
    long ef = (long) failing.sliced[line] + failing.relevant[line] + reached(line);
    long ep = (long) passing.sliced[line] + passing.relevant[line] + passing.hit[line];
    ep += 2L * passingHeirs(line);
    return new Tally(
        ef, ep, (long) MATRICES * failing.tests - ef, (long) MATRICES * passing.tests - ep);
  }

  /** The counts of the slice matrix for a line in a failed check's slice, and else of coverage. */
  Tally shown(int line) {
    boolean sliced = failing.sliced[line] > 0;
    int ef = sliced ? failing.sliced[line] : reached(line);
    int ep = sliced ? passing.sliced[line] : passing.hit[line] + passingHeirs(line);
    return new Tally(ef, ep, failing.tests - ef, passing.tests - ep);
  }

  /**
   * One run of a line can fill a cache for thousands of tests. That says little about the runs in a
   * failing test, so the heirs count only if a failing test is one too.
   */
  private int passingHeirs(int line) {
    return failing.inherited[line] > 0 || failing.hit[line] == 0 ? passing.inherited[line] : 0;
  }
}
