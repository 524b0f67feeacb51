package dev.faultline.slicer.backward;

import dev.faultline.slicer.label.Labels;
import java.util.Arrays;

/** Per class of locations, who wants any cell of it. This is what potential dependences consult. */
final class LiveLocations {
  private final Labels labels;
  private int[] wanted = new int[64];
  private int[] counts = new int[64];
  private long[] words = new long[1];

  LiveLocations(Labels labels) {
    this.labels = labels;
  }

  /** {@code newCell} tells whether nobody wanted the cell until now. */
  void add(int location, int label, boolean newCell) {
    if (location >= wanted.length) {
      words = Arrays.copyOf(words, location / 32 + 1);
      wanted = Arrays.copyOf(wanted, 64 * words.length);
      counts = Arrays.copyOf(counts, 64 * words.length);
    }
    wanted[location] = labels.union(wanted[location], label);
    if (newCell && counts[location]++ == 0) {
      words[location >>> 6] |= 1L << location;
    }
  }

  /** The label shrinks only when the last cell goes, which errs large and costs nothing. */
  void remove(int location) {
    if (--counts[location] == 0) {
      wanted[location] = 0;
      words[location >>> 6] &= ~(1L << location);
    }
  }

  int of(int location) {
    return location < wanted.length ? wanted[location] : 0;
  }

  int ofAny(long[] locations) {
    int label = 0;
    for (int i = Math.min(words.length, locations.length) - 1; i >= 0; i--) {
      for (long rest = words[i] & locations[i]; rest != 0; rest &= rest - 1) {
        label = labels.union(label, wanted[64 * i + Long.numberOfTrailingZeros(rest)]);
      }
    }
    return label;
  }

  int ofAll() {
    return ofAny(words);
  }
}
