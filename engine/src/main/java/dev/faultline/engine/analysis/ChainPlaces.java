package dev.faultline.engine.analysis;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Step;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the step of a row's chains that ends the shortest chain to a location. */
final class ChainPlaces {
  private final Map<Location, Integer> first = new LinkedHashMap<>();
  private final BitSet potential = new BitSet();

  ChainPlaces(List<Step> steps) {
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      first.putIfAbsent(step.location(), i);
      potential.set(
          i,
          step.dependence().isPotential() || (step.parent() >= 0 && potential.get(step.parent())));
    }
  }

  /** -1 if no chain leads there. */
  int stepAt(Location location) {
    return first.getOrDefault(location, -1);
  }

  /** The locations that the failure really depends on, nearest first. */
  List<Location> inSlice() {
    return first.keySet().stream().filter(location -> !potential.get(stepAt(location))).toList();
  }
}
