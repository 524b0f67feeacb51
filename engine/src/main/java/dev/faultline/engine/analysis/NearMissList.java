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
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Gives a failed test's row the lines that are suspects although no criterion depends on them. */
final class NearMissList {
  private final Elements elements;
  private final Supplier<Declarations> declarations;
  private final Supplier<NamedPlaces> namedPlaces;
  private final Set<Location> declaredSuspects = new HashSet<>();

  NearMissList(
      Elements elements, List<ClassCode> production, SourceTexts sources, Subject subject) {
    this.elements = elements;
    this.declarations = Suppliers.memoize(() -> new Declarations(production, sources, subject));
    this.namedPlaces = Suppliers.memoize(() -> new NamedPlaces(production, elements.all, sources));
  }

  Row addTo(Row row, SlicedTest test) {
    List<NearMiss> found = new ArrayList<>();
    if (!row.chains().isEmpty()) {
      found.addAll(besideChains(row, test));
    }
    if (NamedPlaces.mayBeIn(row)) {
      found.addAll(namedPlaces.get().in(row));
    }
    return found.isEmpty() ? row : row.with(Fact.NEAR_MISSES, found);
  }

  private List<NearMiss> besideChains(Row row, SlicedTest test) {
    ChainPlaces chains = new ChainPlaces(row.chains());
    Set<Location> inSlice = Set.copyOf(chains.inSlice());
    List<NearMiss> found = new ArrayList<>();
    for (MissedLine miss : test.nearMisses) {
      Location location = elements.location(miss.line());
      if (elements.indexOf(miss.line()) >= 0 && !inSlice.contains(location)) {
        int step = chains.stepAt(elements.location(miss.beside()));
        found.add(new NearMiss(miss.kind(), location, miss.detail(), step));
      }
    }
    Set<String> filesRun =
        Arrays.stream(row.hit().toArray())
            .mapToObj(line -> elements.all.get(line).file())
            .collect(Collectors.toSet());
    for (NearMiss declared : declarations.get().usedBy(chains, filesRun)) {
      if (!inSlice.contains(declared.location())) {
        found.add(declared);
        declaredSuspects.add(declared.location());
      }
    }
    return found;
  }

  /** The lines of files other than sources on which near misses stand. */
  Map<String, SourceFile> configurationFiles() throws IOException {
    return declaredSuspects.isEmpty() ? Map.of() : declarations.get().excerpts(declaredSuspects);
  }
}
