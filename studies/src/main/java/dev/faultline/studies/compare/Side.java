package dev.faultline.studies.compare;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Covered;

/** One of the two matrices: a result on one of its spectra. */
public record Side(Result result, Spectrum spectrum) {
  public Side {
    Covered.require(result, spectrum);
  }
}
