package dev.faultline.studies;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.coverage.Covered;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Tests by columns. Tests are in the order of their ids, which is how every tie is broken, so
 * nothing depends on the order in which they ran.
 */
public final class CoverageMatrix {
  /** One row, with its columns in ascending order. */
  public record Test(String id, long nanos, ElementSet columns) {}

  private final List<Test> tests;
  private final int[][] rows;
  private final int width;

  public CoverageMatrix(Collection<Test> tests, int width) {
    this.tests = tests.stream().sorted(Comparator.comparing(Test::id)).toList();
    this.rows = this.tests.stream().map(test -> test.columns().toArray()).toArray(int[][]::new);
    this.width = width;
  }

  /** The tests that ran, on one spectrum. */
  public static CoverageMatrix of(Result result, Spectrum spectrum, Granularity granularity) {
    Covered.require(result, spectrum);
    int[] columnOf = columns(result, granularity);
    List<Test> tests = new ArrayList<>();
    for (Row row : result.rows()) {
      if (row.outcome() != Outcome.SKIPPED) {
        ElementSet set = set(row, spectrum);
        tests.add(
            new Test(
                row.id(),
                row.nanos(),
                granularity == Granularity.LINE ? set : set.renumbered(columnOf)));
      }
    }
    if (tests.isEmpty()) {
      throw new InputException("the result holds no test that ran.");
    }
    return new CoverageMatrix(tests, Arrays.stream(columnOf).max().orElse(-1) + 1);
  }

  /** A row's set. One that was not sliced stands for its hit set, which holds any slice. */
  public static ElementSet set(Row row, Spectrum spectrum) {
    return row.status() == Status.NOT_SLICED ? row.hit() : spectrum.of(row);
  }

  private static int[] columns(Result result, Granularity granularity) {
    if (granularity == Granularity.LINE) {
      return IntStream.range(0, result.elements().size()).toArray();
    }
    Map<Method, Integer> methods = new HashMap<>();
    return result.elements().stream()
        .mapToInt(
            element -> methods.computeIfAbsent(element.distinctMethod(), unseen -> methods.size()))
        .toArray();
  }

  public int height() {
    return rows.length;
  }

  public int width() {
    return width;
  }

  public Test test(int index) {
    return tests.get(index);
  }

  /** The columns of a test, in ascending order. The array is shared: do not change it. */
  public int[] row(int index) {
    return rows[index];
  }

  public List<String> ids(int[] indices) {
    return Arrays.stream(indices).mapToObj(index -> tests.get(index).id()).toList();
  }

  /** How many columns these tests cover together. */
  public int coveredBy(int[] indices) {
    BitSet covered = new BitSet(width);
    for (int index : indices) {
      for (int column : rows[index]) {
        covered.set(column);
      }
    }
    return covered.cardinality();
  }

  /** How many columns any test covers. */
  public int covered() {
    return coveredBy(IntStream.range(0, height()).toArray());
  }
}
