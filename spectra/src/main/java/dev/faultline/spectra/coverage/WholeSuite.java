package dev.faultline.spectra.coverage;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import java.util.List;

/** A suite as one test that covers what any of its tests does. Totals need no more than that. */
final class WholeSuite {
  private WholeSuite() {}

  static Result of(Result result) {
    List<Slice> asserted =
        result.rows().stream()
            .flatMap(row -> row.criteria().stream())
            .filter(criterion -> criterion.kind() == Criterion.Kind.ASSERTION)
            .map(Criterion::slice)
            .toList();
    Row all =
        new Row(
            "",
            Outcome.PASSED,
            Covered.hasSlices(result) ? Status.COMPLETE : Status.NOT_SLICED,
            "",
            0,
            "",
            ElementSet.unionOf(result.rows().stream().map(Row::hit)),
            Counts.UNKNOWN,
            union(result.rows().stream().map(Row::slice).toList()),
            List.of(
                new Criterion(
                    Criterion.Kind.ASSERTION, new Location("", 0), true, union(asserted))),
            List.of(),
            Facts.none());
    return new Result(
        result.elements(),
        List.of(all),
        result.outside(),
        result.sources(),
        result.builds(),
        result.warnings(),
        result.structure(),
        Facts.none());
  }

  /** No coverage criterion looks at potential dependences. */
  private static Slice union(List<Slice> slices) {
    ElementSet lines = ElementSet.unionOf(slices.stream().map(Slice::lines));
    return new Slice(lines, lines, ElementSet.unionOf(slices.stream().map(Slice::inherited)));
  }
}
