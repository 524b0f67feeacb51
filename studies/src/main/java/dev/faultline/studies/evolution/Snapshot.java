package dev.faultline.studies.evolution;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Covered;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.spectra.store.Part;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What following coverage needs of one result.
 *
 * @param lines every executable line that is not generated
 * @param checked null when the result holds no slices
 * @param sources the lines of each file that has executable lines and a source
 */
public record Snapshot(
    SortedSet<Location> lines,
    Set<Location> covered,
    @Nullable Set<Location> checked,
    SortedMap<String, List<String>> sources,
    int failedTests) {
  /** The parts of a stored result that a snapshot is made from. */
  public static final Set<Part> PARTS = Set.of(Part.SLICES, Part.SOURCES, Part.STRUCTURE);

  public static Snapshot of(Result result, Spectrum spectrum) {
    Covered.require(result, spectrum);
    BitSet all = new BitSet();
    all.set(0, result.elements().size());
    SortedSet<Location> lines = new TreeSet<>(locations(result, all));
    SortedMap<String, List<String>> sources = new TreeMap<>();
    for (Location line : lines) {
      SourceFile source = result.sources().get(line.file());
      if (source != null) {
        sources.computeIfAbsent(
            line.file(), file -> source.text().replace("\uFEFF", "").lines().toList());
      }
    }
    return new Snapshot(
        lines,
        locations(result, Covered.by(result, spectrum)),
        Covered.hasSlices(result) ? locations(result, Covered.by(result, Spectrum.SLICE)) : null,
        sources,
        (int) result.rows().stream().filter(Row::failed).count());
  }

  public Ratio total() {
    return new Ratio(covered.size(), lines.size());
  }

  private static Set<Location> locations(Result result, BitSet elements) {
    return elements.stream()
        .filter(element -> !result.structure().generated().contains(element))
        .mapToObj(element -> result.elements().get(element).location())
        .collect(Collectors.toSet());
  }
}
