package dev.faultline.slicer.heap;

import gnu.trove.map.hash.TLongIntHashMap;
import java.util.Arrays;

/**
 * Gives each cell that a pass has met a slot, which holds its label. Slot 0 stands for every other
 * cell, and its label stays 0. Slots are never freed.
 */
final class CellTable {
  /** Most objects have no more cells than this, and searching their chain beats hashing. */
  private static final int SHORT_CHAIN = 8;

  private static final int LABEL = 0;
  private static final int KEY = 1;
  private static final int LOCATION = 2;
  private static final int NEXT = 3;

  /** The length of the chain from this slot on. */
  private static final int LENGTH = 4;

  private static final int WIDTH = 5;

  private final int[] firsts;
  private final TLongIntHashMap ofLongChains = new TLongIntHashMap(4);
  private int[] slots = new int[32 * WIDTH];
  private int end = WIDTH;

  CellTable(int objects) {
    firsts = new int[objects];
  }

  static long idOf(int object, int key) {
    return PairKeys.of((long) object << 32 | (key & 0xffffffffL));
  }

  int find(int object, int key) {
    int[] all = slots;
    int slot = firsts[object];
    if (all[slot + LENGTH] > SHORT_CHAIN) {
      return ofLongChains.get(idOf(object, key));
    }
    while (slot != 0 && all[slot + KEY] != key) {
      slot = all[slot + NEXT];
    }
    return slot;
  }

  /** For a cell that has no slot yet. */
  int add(int object, int key, int location) {
    int slot = end;
    end += WIDTH;
    if (end > slots.length) {
      slots = Arrays.copyOf(slots, 2 * end);
    }
    int length = slots[firsts[object] + LENGTH] + 1;
    slots[slot + KEY] = key;
    slots[slot + LOCATION] = location;
    slots[slot + NEXT] = firsts[object];
    slots[slot + LENGTH] = length;
    firsts[object] = slot;
    if (length > SHORT_CHAIN) {
      ofLongChains.put(idOf(object, key), slot);
    }
    for (int at = next(slot); length == SHORT_CHAIN + 1 && at != 0; at = next(at)) {
      ofLongChains.put(idOf(object, key(at)), at);
    }
    return slot;
  }

  /** An object's slots are visited newest first, until 0. */
  int first(int object) {
    return firsts[object];
  }

  int next(int slot) {
    return slots[slot + NEXT];
  }

  int key(int slot) {
    return slots[slot + KEY];
  }

  /** The cell's class among the {@link Locations}; negative if it has none. */
  int location(int slot) {
    return slots[slot + LOCATION];
  }

  int label(int slot) {
    return slots[slot + LABEL];
  }

  void setLabel(int slot, int label) {
    slots[slot + LABEL] = label;
  }
}
