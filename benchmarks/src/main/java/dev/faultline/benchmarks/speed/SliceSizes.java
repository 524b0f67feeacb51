package dev.faultline.benchmarks.speed;

import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.Status;
import java.util.List;

/**
 * What speed and soundness must not be bought with. Each is a share from 0 to 1.
 *
 * @param slice the mean of |slice| / |hit| over the sliced tests that hit anything
 * @param relevant the same for the relevant sets
 * @param approximate the share of approximate rows
 */
public record SliceSizes(double slice, double relevant, double approximate) {
  public static SliceSizes of(Result result) {
    List<Row> rows =
        result.rows().stream().filter(row -> row.outcome() != Outcome.SKIPPED).toList();
    return new SliceSizes(
        ratio(rows, Spectrum.SLICE),
        ratio(rows, Spectrum.RELEVANT),
        rows.stream()
            .mapToInt(row -> row.status() == Status.APPROXIMATE ? 1 : 0)
            .average()
            .orElse(0));
  }

  private static double ratio(List<Row> rows, Spectrum spectrum) {
    return rows.stream()
        .filter(row -> row.status() != Status.NOT_SLICED && !row.hit().isEmpty())
        .mapToDouble(row -> (double) spectrum.of(row).size() / row.hit().size())
        .average()
        .orElse(0);
  }
}
