package dev.faultline.slicer.backward;

import dev.faultline.slicer.effects.Locations;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.model.Kind;
import dev.faultline.slicer.replay.Heap;
import gnu.trove.map.hash.TLongIntHashMap;
import java.util.Arrays;

/**
 * The heap cells whose last write the pass is still looking for, each with the label of those who
 * want it. A write that surely hit a cell takes its label; one that may have hit it only peeks.
 */
final class Wants {
  final LiveLocations live;

  private final Labels labels;
  private final Heap heap;

  /** What an earlier test could have done to older objects, but did not, is ignored. */
  private final boolean earlierTest;

  private final TLongIntHashMap slots = new TLongIntHashMap(64);

  /** Per slot: its label, key and location, and its object's next slot. Slots are never freed. */
  private int[] cells = new int[256];

  private int cellsEnd = 4;
  private final int[] firstCell;
  private final int[] fields;

  // The rest is kept per group.
  private final int[] whole;
  private final int[] parts;
  private final int[] partCounts;

  /** The parts that name an array index or a map key, and those that do not. */
  private final int[] addressed;

  private final int[] unaddressed;

  /** Array cells that a later write overwrote, with the number of whole reads at that point. */
  private final TLongIntHashMap overwritten = new TLongIntHashMap(4);

  private int wholeReads = 1;

  /** Receives the cells that are still wanted. */
  interface Visitor {
    void accept(int key, int label);
  }

  Wants(Labels labels, Heap heap, boolean earlierTest) {
    this.earlierTest = earlierTest;
    this.labels = labels;
    this.heap = heap;
    this.live = new LiveLocations(labels);
    firstCell = new int[heap.size()];
    fields = new int[heap.size()];
    whole = new int[heap.size()];
    parts = new int[heap.size()];
    partCounts = new int[heap.size()];
    addressed = new int[heap.size()];
    unaddressed = new int[heap.size()];
  }

  private static long cell(int object, int key) {
    // Trove hashes a long by folding its halves, under which small pairs would collide.
    return ((long) object << 32 | (key & 0xffffffffL)) * 0x9e3779b97f4a7c15L;
  }

  /** Wants a traced field or a captured value. */
  void wantField(int object, int key, int location, int label) {
    int slot = slots.get(cell(object, key));
    if (slot == 0) {
      slot = cellsEnd;
      cellsEnd += 4;
      if (cellsEnd > cells.length) {
        cells = Arrays.copyOf(cells, 2 * cellsEnd);
      }
      cells[slot + 1] = key;
      cells[slot + 2] = earlierTest && heap.isOld(object) ? -1 : location;
      cells[slot + 3] = firstCell[object];
      firstCell[object] = slot;
      slots.put(cell(object, key), slot);
    }
    if (cells[slot + 2] >= 0) {
      live.add(cells[slot + 2], label, cells[slot] == 0);
    }
    if (cells[slot] == 0 && isPart(object, key)) {
      partCounts[heap.group(object)]++;
    }
    cells[slot] = labels.union(cells[slot], label);
  }

  /** Wants an array cell, or a part of a collection's state. */
  void wantPart(int object, int key, int label) {
    int group = heap.group(object);
    wantField(Keys.isShared(key) ? group : object, key, heap.type(object).location, label);
    parts[group] = labels.union(parts[group], label);
    int[] family = key >= 0 || Keys.isEntry(key) ? addressed : unaddressed;
    family[group] = labels.union(family[group], label);
  }

  private boolean isPart(int object, int key) {
    return key >= 0 ? heap.kind(object) == Kind.ARRAY : !Keys.isCapture(key);
  }

  void wantWhole(int object, int label) {
    int group = heap.group(object);
    live.add(locationOfWhole(group), label, whole[group] == 0);
    whole[group] = labels.union(whole[group], label);
    wholeReads++;
    if (heap.type(object).iterates) {
      wantPart(object, Keys.CURSOR, label);
    }
  }

  private int locationOfWhole(int group) {
    boolean sharedArray = heap.kind(group) == Kind.ARRAY && heap.nextMember(group) != group;
    return sharedArray ? Locations.OTHER : heap.type(group).location;
  }

  void wantAllFields(int object, int label) {
    fields[object] = labels.union(fields[object], label);
  }

  /** A deep read reached objects that were wanted already; it still counts as a read of them. */
  void noteWholeRead() {
    wholeReads++;
  }

  int peek(int object, int key) {
    int holder = Keys.isShared(key) ? heap.group(object) : object;
    return firstCell[holder] == 0 ? 0 : cells[slots.get(cell(holder, key))];
  }

  int take(int object, int key) {
    int slot = firstCell[object] == 0 ? 0 : slots.get(cell(object, key));
    return cells[slot] == 0 ? 0 : clear(object, slot);
  }

  private int clear(int object, int slot) {
    int label = cells[slot];
    cells[slot] = 0;
    if (cells[slot + 2] >= 0) {
      live.remove(cells[slot + 2]);
    }
    if (isPart(object, cells[slot + 1])) {
      int group = heap.group(object);
      if (--partCounts[group] == 0) {
        parts[group] = 0;
        addressed[group] = 0;
        unaddressed[group] = 0;
      }
    }
    return label;
  }

  int takeField(int object, int key) {
    return labels.union(take(object, key), fields[object]);
  }

  int takeArrayCell(int array, int index) {
    int group = heap.group(array);
    int label = labels.union(take(array, index), unaddressed[group]);
    if (whole[group] != 0 && overwritten.put(cell(array, index), wholeReads) != wholeReads) {
      label = labels.union(label, whole[group]);
    }
    return label;
  }

  int whole(int object) {
    return whole[heap.group(object)];
  }

  int addressed(int object) {
    return addressed[heap.group(object)];
  }

  int unaddressed(int object) {
    return unaddressed[heap.group(object)];
  }

  int allFields(int object) {
    return fields[object];
  }

  /** Who wants any of an object's library state or array cells. */
  int anyState(int object) {
    int group = heap.group(object);
    return labels.union(whole[group], parts[group]);
  }

  /** Who wants any of an object's own cells. */
  int anyField(int object) {
    int label = fields[object];
    for (int slot = firstCell[object]; slot != 0; slot = cells[slot + 3]) {
      label = labels.union(label, cells[slot]);
    }
    return label;
  }

  void forEachCell(int object, Visitor visitor) {
    for (int slot = firstCell[object]; slot != 0; slot = cells[slot + 3]) {
      if (cells[slot] != 0) {
        visitor.accept(cells[slot + 1], cells[slot]);
      }
    }
  }

  void clearWhole(int object) {
    int group = heap.group(object);
    if (whole[group] != 0) {
      whole[group] = 0;
      live.remove(locationOfWhole(group));
    }
  }

  /** The pass has gone back past an object's creation, so no earlier code can have written it. */
  void forget(int object) {
    if (firstCell[object] == 0 && whole[object] == 0) {
      return;
    }
    boolean first = heap.group(object) == object;
    for (int other = heap.nextMember(object);
        first && other != object;
        other = heap.nextMember(other)) {
      first = !heap.isOld(other);
    }
    for (int slot = firstCell[object]; slot != 0; slot = cells[slot + 3]) {
      if (cells[slot] != 0 && (first || !Keys.isShared(cells[slot + 1]))) {
        clear(object, slot);
      }
    }
    if (first) {
      clearWhole(object);
    }
  }
}
