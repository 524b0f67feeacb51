package dev.faultline.spectra.recording;

import dev.faultline.spectra.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the instances that turned a run away from a line. */
public final class Guards {
  /** By region, those that could have called it. */
  private final int[][] callers;

  private final Map<Location, List<Integer>> regionsByLine = new HashMap<>();

  /** The instances of each region that has any, the latest first; nearer regions come first. */
  private final List<List<Integer>> instancesByRank;

  /** By region, its place in that list, or -1. */
  private final int[] ranks;

  public Guards(Recording recording) {
    List<SkippedRegion> regions = recording.regions();
    IntStream.Builder[] calling = new IntStream.Builder[regions.size()];
    Arrays.setAll(calling, index -> IntStream.builder());
    for (int index = 0; index < regions.size(); index++) {
      for (int callee : regions.get(index).callees()) {
        calling[callee].add(index);
      }
      for (Location line : regions.get(index).lines()) {
        regionsByLine.computeIfAbsent(line, key -> new ArrayList<>()).add(index);
      }
    }
    callers = Stream.of(calling).map(each -> each.build().toArray()).toArray(int[][]::new);

    Map<Integer, List<Integer>> instances = new TreeMap<>();
    for (int instance = recording.size() - 1; instance >= 0; instance--) {
      int skipped = recording.operation(instance).skipped();
      if (skipped >= 0) {
        instances.computeIfAbsent(skipped, key -> new ArrayList<>()).add(instance);
      }
    }
    List<Map.Entry<Integer, List<Integer>>> ranked = new ArrayList<>(instances.entrySet());
    ranked.sort(
        Comparator.<Map.Entry<Integer, List<Integer>>>comparingInt(
                each -> regions.get(each.getKey()).lines().size())
            .thenComparingInt(each -> -recording.operation(each.getValue().get(0)).instruction()));
    instancesByRank = ranked.stream().map(Map.Entry::getValue).toList();
    ranks = new int[regions.size()];
    Arrays.fill(ranks, -1);
    for (int rank = 0; rank < ranked.size(); rank++) {
      ranks[ranked.get(rank).getKey()] = rank;
    }
  }

  /**
   * The nearest first: those in the line's own method, then those in its callers, and so on. Among
   * these a branch that skipped less code is nearer, then one that stands later in its method, as
   * an inner one does, and then the latest instance comes first.
   *
   * @param more hears each, and tells whether to go on. The callers lead to most of a project.
   */
  void forEach(Location line, IntPredicate more) {
    boolean[] seen = new boolean[ranks.length];
    int[] queue = new int[ranks.length];
    int end =
        enqueue(regionsOf(line).stream().mapToInt(Integer::intValue).toArray(), seen, queue, 0);
    BitSet level = new BitSet();
    for (int start = 0, next = end; start < end; start = end, end = next) {
      level.clear();
      for (int i = start; i < end; i++) {
        if (ranks[queue[i]] >= 0) {
          level.set(ranks[queue[i]]);
        }
      }
      for (int rank = level.nextSetBit(0); rank >= 0; rank = level.nextSetBit(rank + 1)) {
        for (int instance : instancesByRank.get(rank)) {
          if (!more.test(instance)) {
            return;
          }
        }
      }
      for (int i = start; i < end; i++) {
        next = enqueue(callers[queue[i]], seen, queue, next);
      }
    }
  }

  /** Returns the queue's new size. */
  private static int enqueue(int[] regions, boolean[] seen, int[] queue, int size) {
    int end = size;
    for (int region : regions) {
      if (!seen[region]) {
        seen[region] = true;
        queue[end++] = region;
      }
    }
    return end;
  }

  /** Lines with the same regions have the same guards. */
  public List<Integer> regionsOf(Location line) {
    return regionsByLine.getOrDefault(line, List.of());
  }
}
