package dev.faultline.studies.compare;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.Granularity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Two matrices on the same axes. A side's missing tests and columns are padded with zeros. */
final class Alignment {
  final Side left;
  final Side right;
  final Columns columns;
  final List<TestPair> tests;
  final List<ElementSet> leftRows;
  final List<ElementSet> rightRows;

  Alignment(Side left, Side right, Granularity granularity) {
    this.left = left;
    this.right = right;
    columns = new Columns(left.result(), right.result(), granularity);
    tests = TestPair.align(left.result(), right.result());
    leftRows =
        tests.stream().map(test -> row(test.left(), left.spectrum(), columns.ofLeft)).toList();
    rightRows =
        tests.stream().map(test -> row(test.right(), right.spectrum(), columns.ofRight)).toList();
  }

  static ElementSet row(List<Row> rows, Spectrum spectrum, int[] columnOf) {
    return rows.stream()
        .map(row -> CoverageMatrix.set(row, spectrum))
        .reduce(ElementSet::union)
        .orElse(ElementSet.EMPTY)
        .renumbered(columnOf);
  }

  /** The columns that one side alone has in a test's row. */
  ElementSet difference(int test) {
    return leftRows.get(test).symmetricDifference(rightRows.get(test));
  }

  int[] commonTests() {
    return IntStream.range(0, tests.size()).filter(test -> tests.get(test).inBoth()).toArray();
  }

  /** One side's rows of the tests that both have. Both sides' matrices index them alike. */
  CoverageMatrix matrix(List<ElementSet> rows, BitSet known) {
    int[] own = new int[columns.size()];
    int width = 0;
    for (int column = 0; column < own.length; column++) {
      own[column] = known.get(column) ? width++ : -1;
    }
    return new CoverageMatrix(
        Arrays.stream(commonTests())
            .mapToObj(
                i -> new CoverageMatrix.Test(tests.get(i).id(), 0, rows.get(i).renumbered(own)))
            .toList(),
        width);
  }
}
