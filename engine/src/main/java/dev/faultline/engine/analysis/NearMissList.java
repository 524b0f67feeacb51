package dev.faultline.engine.analysis;

import com.google.common.base.Suppliers;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.result.MissedLine;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Gives a failed test's row the lines that are suspects although no criterion depends on them. */
final class NearMissList {
  private final Elements elements;
  private final Supplier<Declarations> declarations;
  private final Map<String, SourceFile> configuration = new HashMap<>();

  NearMissList(Elements elements, List<ClassCode> production, ProjectFiles files, Subject subject) {
    this.elements = elements;
    this.declarations = Suppliers.memoize(() -> new Declarations(production, files, subject));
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
    Set<String> filesRun =
        Arrays.stream(row.hit().toArray())
            .mapToObj(line -> elements.all.get(line).file())
            .collect(Collectors.toSet());
    for (NearMiss declared : declarations.get().usedBy(chains, filesRun)) {
      String file = declared.location().file();
      if (!inSlice.contains(declared.location())) {
        found.add(declared);
        configuration.computeIfAbsent(file, declarations.get().configurationFiles()::get);
      }
    }
    return found.isEmpty() ? row : row.with(Fact.NEAR_MISSES, found);
  }

  /** The files other than sources in which near misses stand. */
  Map<String, SourceFile> configurationFiles() {
    return configuration;
  }
}
