package dev.faultline.studies.evolution;

import dev.faultline.spectra.Location;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The executable lines that two versions share.
 *
 * @param lines the new place by the old one
 * @param withoutSource files whose lines were compared by number, for lack of a source
 */
public record Survivors(
    Map<Location, Location> lines, SortedMap<String, String> renames, List<String> withoutSource) {
  public static Survivors between(Snapshot before, Snapshot after) {
    LineMap map = new LineMap(before.sources(), after.sources());
    Map<String, List<Location>> oldLines = byFile(before);
    Map<String, List<Location>> newLines = byFile(after);
    List<String> withoutSource =
        oldLines.keySet().stream()
            .filter(newLines::containsKey)
            .filter(
                file -> !before.sources().containsKey(file) || !after.sources().containsKey(file))
            .toList();
    Map<Location, Location> lines = new HashMap<>();
    for (String file : withoutSource) {
      // Generated sources are often missing. Their lines can be followed only if none has shifted.
      List<Location> same = oldLines.getOrDefault(file, List.of());
      if (same.equals(newLines.get(file))) {
        same.forEach(line -> lines.put(line, line));
      }
    }
    Set<Location> taken = new HashSet<>(lines.values());
    for (Location line : before.lines()) {
      Location target = map.target(line);
      if (target != null && after.lines().contains(target) && !taken.contains(target)) {
        lines.putIfAbsent(line, target);
      }
    }
    return new Survivors(lines, map.renames(), withoutSource);
  }

  private static Map<String, List<Location>> byFile(Snapshot snapshot) {
    return snapshot.lines().stream()
        .collect(Collectors.groupingBy(Location::file, TreeMap::new, Collectors.toList()));
  }
}
