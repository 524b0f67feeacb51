package dev.faultline.slicer.heap;

import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.Field;
import java.util.Arrays;

/**
 * Per class of locations, the label of every live cell of it. This is what potential dependences
 * consult.
 */
public final class LiveLocations {
  private static final int PINNED = 1 << 30;
  private static final long[] NO_FIELDS = {(1L << Field.FIRST_ID) - 1};

  private final Labels labels;
  private int[] live = new int[64];
  private int[] counts = new int[64];
  private long[] words = new long[1];

  /** No word from this one on has ever had a bit. */
  private int wordsInUse;

  public LiveLocations(Labels labels) {
    this.labels = labels;
  }

  /** {@code newCell} tells whether the cell was dead until now. */
  public void add(int location, int label, boolean newCell) {
    if (location >= live.length) {
      words = Arrays.copyOf(words, location / 32 + 1);
      live = Arrays.copyOf(live, 64 * words.length);
      counts = Arrays.copyOf(counts, 64 * words.length);
    }
    live[location] = labels.union(live[location], label);
    if (newCell && counts[location]++ == 0) {
      words[location >>> 6] |= 1L << location;
      wordsInUse = Math.max(wordsInUse, (location >>> 6) + 1);
    }
  }

  /**
   * Keeps a location live to the end of the pass, for a cell that is also counted under another.
   */
  public void pin(int location, int label) {
    add(location, label, counts[location] < PINNED);
    counts[location] |= PINNED;
  }

  /** The label shrinks only when the last cell goes, which errs large and costs nothing. */
  public void remove(int location) {
    if (--counts[location] == 0) {
      live[location] = 0;
      words[location >>> 6] &= ~(1L << location);
    }
  }

  public int of(int location) {
    return location < live.length ? live[location] : 0;
  }

  public int ofAny(long[] locations) {
    long[] present = words;
    int label = 0;
    for (int i = Math.min(wordsInUse, locations.length) - 1; i >= 0; i--) {
      for (long rest = present[i] & locations[i]; rest != 0; rest &= rest - 1) {
        label = labels.union(label, live[64 * i + Long.numberOfTrailingZeros(rest)]);
      }
    }
    return label;
  }

  /** The label of all arrays and library state. */
  public int ofAllButFields() {
    return ofAny(NO_FIELDS);
  }

  public int ofAll() {
    return ofAny(words);
  }
}
