package dev.faultline.sbfl.formula;

import dev.faultline.sbfl.RowUnit;
import dev.faultline.sbfl.Tally;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Covered;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The rows that a formula counts: for each, a verdict and the elements that it holds. */
public record SpectrumMatrix(List<Entry> rows) {
  /** One row: a test, or one criterion of it. */
  public record Entry(String id, Row test, boolean failed, ElementSet elements, Counts counts) {}

  public SpectrumMatrix {
    rows = List.copyOf(rows);
  }

  /**
   * DeliberateThrows {@link InputException} if the spectrum needs slices and no test was sliced.
   */
  public static SpectrumMatrix of(Result result, Spectrum spectrum, RowUnit unit) {
    Covered.require(result, spectrum);
    List<Entry> rows = new ArrayList<>();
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
        rows.add(new Entry(test.id() + "[check " + (i + 1) + "]", test, failed, elements, counts));
      }
      // A failure that no criterion explains, such as the JVM's death, must still count.
      if (criteria.isEmpty() || (test.failed() && criteria.stream().allMatch(Criterion::held))) {
        rows.add(new Entry(test.id(), test, test.failed(), spectrum.of(test), counts));
      }
    }
    return new SpectrumMatrix(rows);
  }

  /** The tallies of several levels, finest first, from one pass over the cells. */
  public List<List<Tally>> tally(List<Units> levels) {
    List<ColumnSums> failing = levels.stream().map(ColumnSums::new).toList();
    List<ColumnSums> passing = levels.stream().map(ColumnSums::new).toList();
    for (Entry row : rows) {
      int[] elements = row.elements().toArray();
      int[] counts = row.counts().toArray();
      int length = elements.length;
      for (ColumnSums sums : row.failed() ? failing : passing) {
        length = sums.add(elements, counts, length);
      }
    }
    return IntStream.range(0, levels.size())
        .mapToObj(level -> tallies(levels.get(level), failing.get(level), passing.get(level)))
        .toList();
  }

  private static List<Tally> tallies(Units units, ColumnSums failing, ColumnSums passing) {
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
}
