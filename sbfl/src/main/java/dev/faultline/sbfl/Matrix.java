package dev.faultline.sbfl;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The rows that a formula counts: for each, a verdict and the elements that it holds. */
public record Matrix(List<Observation> rows) {
  /** One row: a test, or one criterion of it. */
  public record Observation(
      String id, Row test, boolean failed, ElementSet elements, Counts counts) {}

  public Matrix {
    rows = List.copyOf(rows);
  }

  /** Throws {@link InputException} if the spectrum needs slices and no test was sliced. */
  public static Matrix of(Result result, Spectrum spectrum, RowUnit unit) {
    if (spectrum == Spectrum.SLICE || spectrum == Spectrum.RELEVANT) {
      SliceRatio.requireSlices(result);
    }
    List<Observation> rows = new ArrayList<>();
    for (Row test : ran(result)) {
      Counts counts = spectrum == Spectrum.COUNT ? test.counts() : Counts.UNKNOWN;
      List<Criterion> criteria = unit == RowUnit.ASSERTION ? test.criteria() : List.of();
      for (int i = 0; i < criteria.size(); i++) {
        Criterion criterion = criteria.get(i);
        ElementSet elements =
            switch (spectrum) {
              case HIT, COUNT -> test.hit();
              case SLICE -> criterion.slice().lines();
              case RELEVANT -> criterion.slice().relevant();
            };
        boolean failed = test.failed() && !criterion.held();
        rows.add(
            new Observation(test.id() + "[check " + (i + 1) + "]", test, failed, elements, counts));
      }
      // A failure that no criterion explains, such as the JVM's death, must still count.
      if (criteria.isEmpty() || (test.failed() && criteria.stream().allMatch(Criterion::held))) {
        rows.add(new Observation(test.id(), test, test.failed(), spectrum.of(test), counts));
      }
    }
    return new Matrix(rows);
  }

  /** One row for each test that ran, holding any set of it. */
  static Matrix of(Result result, Function<Row, ElementSet> elements) {
    return new Matrix(
        ran(result).stream()
            .map(
                test ->
                    new Observation(
                        test.id(), test, test.failed(), elements.apply(test), Counts.UNKNOWN))
            .toList());
  }

  /** One tally for each unit. A unit of several lines counts as often as its busiest line. */
  List<Tally> tally(Units units) {
    Side failing = new Side(units);
    Side passing = new Side(units);
    rows.forEach(row -> (row.failed() ? failing : passing).add(row));
    return IntStream.range(0, units.size())
        .mapToObj(
            i ->
                new Tally(
                    failing.weight(i), passing.weight(i), failing.without(i), passing.without(i)))
        .toList();
  }

  private static List<Row> ran(Result result) {
    return result.rows().stream().filter(row -> row.outcome() != Outcome.SKIPPED).toList();
  }

  /** The column sums of the failing rows, or of the passing ones. */
  private static final class Side {
    private final Units units;
    private final long[] repeats;
    private final int[] holders;
    private final int[] lastHolder;
    private final int[] lastCount;
    private int rows;

    Side(Units units) {
      this.units = units;
      repeats = new long[units.size()];
      holders = new int[units.size()];
      lastHolder = new int[units.size()];
      lastCount = new int[units.size()];
      Arrays.fill(lastHolder, -1);
    }

    /**
     * The loops visit every cell of the matrix, so they avoid branches that are hard to predict.
     */
    void add(Observation row) {
      int[] elements = row.elements().toArray();
      if (row.counts().equals(Counts.UNKNOWN)) {
        hold(elements);
      } else {
        count(elements, row.counts().toArray());
      }
      rows++;
    }

    private void hold(int[] elements) {
      int row = rows;
      for (int element : elements) {
        int unit = units.of(element);
        holders[unit] += lastHolder[unit] == row ? 0 : 1;
        lastHolder[unit] = row;
      }
    }

    private void count(int[] elements, int[] counts) {
      int row = rows;
      for (int position = 0; position < elements.length; position++) {
        int unit = units.of(elements[position]);
        int first = lastHolder[unit] == row ? 0 : 1;
        int before = first + (1 - first) * lastCount[unit];
        int busiest = Math.max(before, counts[position]);
        holders[unit] += first;
        repeats[unit] += busiest - before;
        lastHolder[unit] = row;
        lastCount[unit] = busiest;
      }
    }

    long weight(int unit) {
      return holders[unit] + repeats[unit];
    }

    int without(int unit) {
      return rows - holders[unit];
    }
  }
}
