package dev.faultline.spectra.coverage;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.Status;
import java.util.BitSet;

/** The elements that a whole suite covers. */
public final class Covered {
  private Covered() {}

  /** Whether any test was sliced. */
  public static boolean hasSlices(Result result) {
    return result.rows().stream()
        .anyMatch(row -> row.outcome() != Outcome.SKIPPED && row.status() != Status.NOT_SLICED);
  }

  /** Refuses a spectrum that the result has no data for. */
  public static void require(Result result, Spectrum spectrum) {
    if (needsSlices(spectrum) && !hasSlices(result)) {
      throw new InputException(
          "the result holds no slices, because it was imported or run with --hit-only."
              + " Use --spectrum hit, or run the tests again without --hit-only.");
    }
  }

  /** Whether the spectrum comes from slices, and not from hits. */
  public static boolean needsSlices(Spectrum spectrum) {
    return spectrum == Spectrum.SLICE || spectrum == Spectrum.RELEVANT;
  }

  /** Every row's set, with what ran outside the tests: all of it for hits, inherited for slices. */
  public static BitSet by(Result result, Spectrum spectrum) {
    BitSet covered = new BitSet();
    for (Row row : result.rows()) {
      spectrum.of(row).forEach(covered::set);
      if (needsSlices(spectrum)) {
        row.slice().inherited().forEach(covered::set);
      }
    }
    if (!needsSlices(spectrum)) {
      result.outside().forEach(covered::set);
    }
    return covered;
  }
}
