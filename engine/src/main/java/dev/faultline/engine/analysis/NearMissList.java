package dev.faultline.engine.analysis;

import com.google.common.base.Suppliers;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.result.MissedLine;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Gives a failed test's row the lines that are suspects although no criterion depends on them. */
final class NearMissList {
  private final Elements elements;
  private final Supplier<Constants> constants;

  NearMissList(Elements elements, List<ClassCode> production, ProjectFiles files) {
    this.elements = elements;
    this.constants = Suppliers.memoize(() -> new Constants(production, new SourceTexts(files)));
  }

  Row addTo(Row row, SlicedTest test) {
    if (row.chains().isEmpty()) {
      return row;
    }
    ChainPlaces chains = new ChainPlaces(row.chains());
    Set<Location> inSlice = Set.copyOf(chains.inSlice());
    List<NearMiss> found = new ArrayList<>();
    for (MissedLine miss : test.nearMisses) {
      Location location = elements.location(miss.line());
      if (elements.indexOf(miss.line()) >= 0 && !inSlice.contains(location)) {
        int step = chains.stepAt(elements.location(miss.beside()));
        found.add(
            new NearMiss(NearMiss.Kind.valueOf(miss.kind().name()), location, miss.detail(), step));
      }
    }
    found.addAll(constants.get().usedBy(chains));
    return found.isEmpty() ? row : row.with(Fact.NEAR_MISSES, found);
  }
}
