package dev.faultline.engine.merge;

import dev.faultline.spectra.ElementSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Moves indices into one shard's list over to the merged list. */
final class Renumbering {
  private final int[] merged;
  private final boolean same;

  <T> Renumbering(List<T> own, List<T> all) {
    Map<T, Integer> positions = new HashMap<>();
    for (T item : all) {
      positions.put(item, positions.size());
    }
    merged = own.stream().mapToInt(item -> Objects.requireNonNull(positions.get(item))).toArray();
    same = own.equals(all);
  }

  ElementSet apply(ElementSet set) {
    return same
        ? set
        : ElementSet.of(Arrays.stream(set.toArray()).map(index -> merged[index]).toArray());
  }
}
