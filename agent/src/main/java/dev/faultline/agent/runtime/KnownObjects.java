package dev.faultline.agent.runtime;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * A weak identity map from objects to their numbers. Tests make millions of objects that die young,
 * so it is built to spare the collector: the index holds no references, entries are only appended,
 * and the dead ones are dropped after a collection, before they can grow old.
 *
 * <p>Changes are made under the recorder's lock. Lookups need none: one that races with a change
 * only misses.
 */
final class KnownObjects {
  private static final int SMALLEST = 1 << 12;

  /** From 1, in the order they were added. */
  private @Nullable Entry[] entries = new Entry[SMALLEST];

  private int size = 1;

  /**
   * Twice as long as the entries, and probed linearly. A slot has an entry's place in its low bits
   * and the rest of its hash above, so that looking for a new object seldom touches an entry.
   */
  private int[] index = new int[2 * SMALLEST];

  /** Cleared by the first collection after the last sweep. */
  private WeakReference<Object> canary = new WeakReference<>(new Object());

  /** A sweep costs as much as the entries that survive it, so it waits for as many new ones. */
  private int nextSweep = SMALLEST;

  static final class Entry extends WeakReference<Object> {
    final int hash;

    /** Span and number when the object was first seen. */
    final long first;

    /** Span and number, in one word so that they are read together. */
    long current;

    Entry(Object object, int hash, long first) {
      super(object);
      this.hash = hash;
      this.first = first;
      this.current = first;
    }
  }

  @Nullable Entry find(Object object, int hash) {
    int[] slots = index;
    @Nullable Entry[] all = entries;
    int mask = slots.length - 1;
    for (int at = hash & mask, slot; (slot = slots[at]) != 0; at = at + 1 & mask) {
      if (((slot ^ hash) & ~mask) == 0 && (slot & mask) < all.length) {
        Entry entry = all[slot & mask];
        if (entry != null && entry.get() == object) {
          return entry;
        }
      }
    }
    return null;
  }

  void add(Entry entry) {
    if (size == entries.length || (size >= nextSweep && canary.get() == null)) {
      sweep();
    }
    entries[size++] = entry;
    indexFrom(size - 1);
  }

  /** How many objects it knows, with those that have died since the last sweep. */
  int size() {
    return size - 1;
  }

  /** Makes no call, so that a stack overflow cannot strike halfway. */
  private void indexFrom(int first) {
    int[] slots = index;
    int mask = slots.length - 1;
    for (int place = first; place < size; place++) {
      Entry entry = entries[place];
      if (entry != null) {
        int at = entry.hash & mask;
        while (slots[at] != 0) {
          at = at + 1 & mask;
        }
        slots[at] = (entry.hash & ~mask) | place;
      }
    }
  }

  /** Drops the entries of collected objects, and sizes the table for as many as it has held. */
  @DontInline
  private void sweep() {
    // Whatever can run out of stack or memory comes first, while the table is still whole.
    indexFrom(size);
    @Nullable Entry[] old = entries;
    int live = 0;
    for (int place = 1; place < size; place++) {
      Entry entry = old[place];
      if (entry != null && entry.get() != null) {
        live++;
      } else {
        old[place] = null;
      }
    }
    int length = live > old.length / 2 ? 2 * old.length : old.length;
    while (length > SMALLEST && size < length / 8) {
      length /= 2;
    }
    @Nullable Entry[] kept = length == old.length ? old : new Entry[length];
    int[] slots = length == old.length ? index : new int[2 * length];
    canary = new WeakReference<>(new Object());

    int end = 1;
    for (int place = 1; place < size; place++) {
      Entry entry = old[place];
      if (entry != null) {
        old[place] = null;
        kept[end++] = entry;
      }
    }
    for (int at = 0; at < slots.length; at++) {
      slots[at] = 0;
    }
    entries = kept;
    index = slots;
    size = end;
    nextSweep = 2 * end + SMALLEST;
    indexFrom(1);
  }
}
