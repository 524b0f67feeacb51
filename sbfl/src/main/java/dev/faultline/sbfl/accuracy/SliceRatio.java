package dev.faultline.sbfl.accuracy;

import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.coverage.Covered;
import java.util.OptionalDouble;

/** The slice ratio p: the share of the lines that a test ran on which its checks depend. */
public final class SliceRatio {
  private SliceRatio() {}

  /** The mean over the sliced tests that hit anything; empty if there is none. */
  public static OptionalDouble of(Result result) {
    return result.rows().stream().flatMapToDouble(row -> of(row).stream()).average();
  }

  /** Empty unless the test was sliced and hit something. */
  public static OptionalDouble of(Row row) {
    return isSliced(row) && !row.hit().isEmpty()
        ? OptionalDouble.of((double) row.slice().lines().size() / row.hit().size())
        : OptionalDouble.empty();
  }

  /** Whether any test was sliced: none is in an import, or after {@code --hit-only}. */
  public static boolean hasSlices(Result result) {
    return Covered.hasSlices(result);
  }

  private static boolean isSliced(Row row) {
    return row.outcome() != Outcome.SKIPPED && row.status() != Status.NOT_SLICED;
  }
}
