package dev.faultline.sbfl;

import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.spectra.Api;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a ranking rests on, as {@code --spectrum} names it: one matrix, or all there is. */
@Api
public enum Evidence {
  HYBRID,
  SLICE,
  RELEVANT,
  HIT,
  COUNT;

  /** Those that a result can be ranked by. Without slices, the hybrid would only repeat the hit. */
  public static List<Evidence> availableIn(Result result) {
    return SliceRatio.hasSlices(result) ? List.of(values()) : List.of(HIT, COUNT);
  }

  /** The one matrix; empty for the hybrid. */
  public Optional<Spectrum> spectrum() {
    return this == HYBRID ? Optional.empty() : Optional.of(Spectrum.valueOf(name()));
  }

  /** The spelling in options and outputs. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
