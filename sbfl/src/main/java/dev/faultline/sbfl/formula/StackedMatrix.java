package dev.faultline.sbfl.formula;

import dev.faultline.sbfl.Tally;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Slice;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The slice, relevant and hit matrices on top of each other: a test counts three times for a line
 * in its slice, twice for one that is relevant or inherited, and once for one that it merely ran.
 */
public record StackedMatrix(Sums failing, Sums passing) {
  private static final int MATRICES = 3;

  /** How many tests of one outcome hold each line. */
  public static final class Sums {
    private final int[] sliced;
    private final int[] relevant;
    private final int[] hit;
    private final int[] inherited;
    private int tests;

    public Sums(int lines) {
      sliced = new int[lines];
      relevant = new int[lines];
      hit = new int[lines];
      inherited = new int[lines];
    }

    /** Adds a test. */
    public void add(Slice slice, ElementSet ran) {
      slice.lines().forEach(line -> sliced[line]++);
      slice.relevant().forEach(line -> relevant[line]++);
      ran.forEach(line -> hit[line]++);
      slice.inherited().forEach(line -> inherited[line]++);
      tests++;
    }

    /** Lets the tests so far hold one line as they hold another. */
    public void copy(int from, int to) {
      for (int[] column : List.of(sliced, relevant, hit, inherited)) {
        column[to] = column[from];
      }
    }

    /** Lets every test so far have run a line. */
    public void hitByAll(int line) {
      hit[line] = tests;
    }

    public int ran(int line) {
      return hit[line];
    }

    public int relevant(int line) {
      return relevant[line];
    }

    public int inSlice(int line) {
      return sliced[line];
    }
  }

  /** The lines that a failing test ran or inherited. */
  public int[] suspects() {
    return IntStream.range(0, failing.hit.length).filter(line -> reached(line) > 0).toArray();
  }

  /** How many failing tests ran or inherited the line. */
  public int reached(int line) {
    return failing.hit[line] + failing.inherited[line];
  }

  public Tally tally(int line) {
    long ef = (long) failing.sliced[line] + failing.relevant[line] + reached(line);
    long ep = (long) passing.sliced[line] + passing.relevant[line] + passing.hit[line];
    ep += 2L * passingHeirs(line);
    return new Tally(
        ef, ep, (long) MATRICES * failing.tests - ef, (long) MATRICES * passing.tests - ep);
  }

  /** The counts of the slice matrix for a line in a failed check's slice, and else of coverage. */
  public Tally shown(int line) {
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
