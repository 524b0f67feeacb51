package dev.faultline.studies.mutation;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Covered;
import dev.faultline.spectra.coverage.Ratio;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How many of the mutants on each kind of line survive the whole suite. */
public record Survival(Ratio checked, Ratio unchecked, Ratio uncovered) {
  static Survival of(Result result, List<PitMutant> mutants) {
    Map<Location, Integer> elements = new HashMap<>();
    result.elements().forEach(element -> elements.put(element.location(), elements.size()));
    BitSet hit = Covered.by(result, Spectrum.HIT);
    BitSet sliced = Covered.by(result, Spectrum.SLICE);
    Ratio checked = Ratio.EMPTY;
    Ratio unchecked = Ratio.EMPTY;
    Ratio uncovered = Ratio.EMPTY;
    for (PitMutant mutant : mutants) {
      Integer line = elements.get(mutant.location());
      if (line == null || !(mutant.survived() || mutant.detected())) {
        continue;
      }
      if (sliced.get(line)) {
        checked = checked.plus(mutant.survived());
      } else if (hit.get(line)) {
        unchecked = unchecked.plus(mutant.survived());
      } else {
        uncovered = uncovered.plus(mutant.survived());
      }
    }
    return new Survival(checked, unchecked, uncovered);
  }
}
