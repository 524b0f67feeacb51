package dev.faultline.sbfl.formula;

import dev.faultline.sbfl.Tally;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Slice;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The slice, relevant and hit matrices on top of each other: a test counts three times for a line
 * in its slice, twice for one that is relevant or inherited, and once for one that it merely ran.
 */
public record StackedMatrix(Sums failing, Sums passing) {
  private static final int MATRICES = 3;

  /** How many tests of one outcome hold each line. */
  public static final class Sums {
    private final IntUnaryOperator positions;
    private final int[] sliced;
    private final int[] relevant;
    private final int[] hit;
    private final int[] inherited;
    private int tests;

    public Sums(int lines) {
      this(lines, line -> line);
    }

    /** Sums for a few of the lines. The position of any other is negative, and no test holds it. */
    public Sums(int lines, IntUnaryOperator positions) {
      this.positions = positions;
      sliced = new int[lines];
      relevant = new int[lines];
      hit = new int[lines];
      inherited = new int[lines];
    }

    /** Adds a test. */
    public void add(Slice slice, ElementSet ran) {
      count(sliced, slice.lines());
      count(relevant, slice.relevant());
      count(hit, ran);
      count(inherited, slice.inherited());
      tests++;
    }

    /** Lets the tests so far hold one line as they hold another. */
    public void copy(int from, int to) {
      for (int[] column : List.of(sliced, relevant, hit, inherited)) {
        column[positions.applyAsInt(to)] = at(column, from);
      }
    }

    /** Lets every test so far have run a line. */
    public void hitByAll(int line) {
      hit[positions.applyAsInt(line)] = tests;
    }

    public int ran(int line) {
      return at(hit, line);
    }

    public int relevant(int line) {
      return at(relevant, line);
    }

    public int inSlice(int line) {
      return at(sliced, line);
    }

    private int heirs(int line) {
      return at(inherited, line);
    }

    private int at(int[] column, int line) {
      int position = positions.applyAsInt(line);
      return position < 0 ? 0 : column[position];
    }

    private void count(int[] column, ElementSet lines) {
      lines.forEach(
          line -> {
            int position = positions.applyAsInt(line);
            if (position >= 0) {
              column[position]++;
            }
          });
    }
  }

  /** How many failing tests ran or inherited the line. */
  public int reached(int line) {
    return failing.ran(line) + failing.heirs(line);
  }

  public Tally tally(int line) {
    long ef = (long) failing.inSlice(line) + failing.relevant(line) + reached(line);
    long ep = (long) passing.inSlice(line) + passing.relevant(line) + passing.ran(line);
    ep += 2L * passingHeirs(line);
    return new Tally(
        ef, ep, (long) MATRICES * failing.tests - ef, (long) MATRICES * passing.tests - ep);
  }

  /** The counts of the slice matrix for a line in a failed check's slice, and else of coverage. */
  public Tally shown(int line) {
    boolean sliced = failing.inSlice(line) > 0;
    int ef = sliced ? failing.inSlice(line) : reached(line);
    int ep = sliced ? passing.inSlice(line) : passing.ran(line) + passingHeirs(line);
    return new Tally(ef, ep, failing.tests - ef, passing.tests - ep);
  }

  /**
   * One run of a line can fill a cache for thousands of tests. That says little about the runs in a
   * failing test, so the heirs count only if a failing test is one too.
   */
  private int passingHeirs(int line) {
    return failing.heirs(line) > 0 || failing.ran(line) == 0 ? passing.heirs(line) : 0;
  }
}
