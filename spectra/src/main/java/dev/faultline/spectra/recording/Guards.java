package dev.faultline.spectra.recording;

import dev.faultline.spectra.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the instances that turned a run away from a line. */
public final class Guards {
  private final Recording recording;

  /** By region, those that could have called it. */
  private final Map<Integer, List<Integer>> callers = new HashMap<>();

  private final Map<Location, List<Integer>> regionsByLine = new HashMap<>();
  private final Map<Integer, List<Integer>> instancesByRegion = new HashMap<>();

  public Guards(Recording recording) {
    this.recording = recording;
    for (int index = 0; index < recording.regions().size(); index++) {
      SkippedRegion region = recording.regions().get(index);
      for (int callee : region.callees()) {
        callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(index);
      }
      for (Location line : region.lines()) {
        regionsByLine.computeIfAbsent(line, key -> new ArrayList<>()).add(index);
      }
    }
    for (int instance = recording.size() - 1; instance >= 0; instance--) {
      int skipped = recording.operation(instance).skipped();
      if (skipped >= 0) {
        instancesByRegion.computeIfAbsent(skipped, key -> new ArrayList<>()).add(instance);
      }
    }
  }

  /**
   * The nearest first: those in the line's own method, then those in its callers, and so on. Among
   * these a branch that skipped less code is nearer, then one that stands later in its method, as
   * an inner one does, and then the latest instance comes first.
   */
  public Stream<Integer> of(Location line) {
    // The levels are found only as they are read, since the callers lead to most of a project.
    Set<Integer> seen = new HashSet<>();
    return Stream.iterate(
            nearestFirst(regionsOf(line).stream(), seen),
            level -> !level.isEmpty(),
            level ->
                nearestFirst(
                    level.stream().flatMap(at -> callers.getOrDefault(at, List.of()).stream()),
                    seen))
        .flatMap(List::stream)
        .flatMap(index -> instancesByRegion.getOrDefault(index, List.of()).stream());
  }

  private List<Integer> nearestFirst(Stream<Integer> regions, Set<Integer> seen) {
    return regions
        .filter(seen::add)
        .sorted(
            Comparator.<Integer>comparingInt(index -> recording.regions().get(index).lines().size())
                .thenComparingInt(index -> -instructionBefore(index)))
        .toList();
  }

  /** Lines with the same regions have the same guards. */
  public List<Integer> regionsOf(Location line) {
    return regionsByLine.getOrDefault(line, List.of());
  }

  private int instructionBefore(int region) {
    List<Integer> instances = instancesByRegion.get(region);
    return instances == null ? -1 : recording.operation(instances.get(0)).instruction();
  }
}
