package dev.faultline.slicer.heap;

import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.ObjectKind;
import gnu.trove.map.hash.TLongIntHashMap;

/**
 * The live cells of a backward pass: those that were read later, and whose last write it has not
 * met yet. Each has the label of the criteria that read it. A write that surely hit a cell is a
 * strong update, which ends the search; one that may have hit it is a weak update.
 *
 * <p>Take {@code a.x = 1; a.x = 2; list.add(3); list.add(4); check(a.x, list.size())}, read from
 * the end. The check makes {@code a.x} and the list's structure live. Both calls of {@code add}
 * take the label and leave it live, since neither decides the size alone. {@code a.x = 2} takes it
 * and clears it, so {@code a.x = 1} finds nothing.
 */
public final class LiveCells {
  public final LiveLocations locations;

  /**
   * The fields that later failures read, and that this span could have changed after their last
   * write.
   */
  public final LiveLocations awaited;

  private final Labels labels;
  private final Heap heap;

  /**
   * What an earlier test could have done to older objects, but did not, counts only for failures.
   */
  private final boolean earlierTest;

  private final CellTable cells;
  private final int[] fields;

  // The following arrays are indexed by group.
  private final int[] whole;
  private final int[] parts;
  private final int[] partCounts;

  /** The parts that name an array index or a map key, and those that do not. */
  private final int[] addressed;

  private final int[] unaddressed;

  /** Array cells that a later write overwrote, with the number of whole reads at that point. */
  private final TLongIntHashMap overwritten = new TLongIntHashMap(4);

  private int wholeReads = 1;

  /** Receives the cells that are still live. */
  public interface Visitor {
    void accept(int key, int label);
  }

  public LiveCells(Labels labels, Heap heap, boolean earlierTest) {
    this.earlierTest = earlierTest;
    this.labels = labels;
    this.heap = heap;
    this.locations = new LiveLocations(labels);
    this.awaited = new LiveLocations(labels);
    cells = new CellTable(heap.size());
    fields = new int[heap.size()];
    whole = new int[heap.size()];
    parts = new int[heap.size()];
    partCounts = new int[heap.size()];
    addressed = new int[heap.size()];
    unaddressed = new int[heap.size()];
  }

  /** Makes a traced field or a captured value live. */
  public void addField(int object, int key, int location, int label) {
    int slot = cells.find(object, key);
    if (slot == 0) {
      slot = cells.add(object, key, location);
    }
    int before = cells.label(slot);
    if (cells.location(slot) >= 0) {
      locations.add(cells.location(slot), counted(object, label), before == 0);
    }
    if (before == 0 && isPart(object, key)) {
      partCounts[heap.group(object)]++;
    }
    cells.setLabel(slot, labels.union(before, label));
  }

  /** Makes an array cell live, or a part of a collection's state. */
  public void addPart(int object, int key, int label) {
    int group = heap.group(object);
    addField(CellKeys.isShared(key) ? group : object, key, heap.type(object).location, label);
    parts[group] = labels.union(parts[group], label);
    noteWrapped(object, label);
    int[] family = key >= 0 || CellKeys.isEntry(key) ? addressed : unaddressed;
    family[group] = labels.union(family[group], label);
  }

  private boolean isPart(int object, int key) {
    return key >= 0 ? heap.kind(object) == ObjectKind.ARRAY : !CellKeys.isCapture(key);
  }

  public void addWhole(int object, int label) {
    int group = heap.group(object);
    locations.add(locationOfWhole(group), label, whole[group] == 0);
    whole[group] = labels.union(whole[group], label);
    wholeReads++;
    noteWrapped(object, label);
    if (heap.type(object).iterates) {
      addPart(object, CellKeys.CURSOR, label);
    }
  }

  /** An array that a list or a buffer wraps can be written through either. */
  private void noteWrapped(int object, int label) {
    if (heap.nextMember(object) != object && heap.kind(object) == ObjectKind.ARRAY) {
      int counted = counted(object, label);
      locations.pin(heap.type(object).location, counted);
      locations.pin(Locations.OTHER, counted);
    }
  }

  private int counted(int object, int label) {
    return earlierTest && heap.isOld(object) ? labels.ofFailures(label) : label;
  }

  private int locationOfWhole(int group) {
    boolean sharedArray = heap.kind(group) == ObjectKind.ARRAY && heap.nextMember(group) != group;
    return sharedArray ? Locations.OTHER : heap.type(group).location;
  }

  public void addAllFields(int object, int label) {
    fields[object] = labels.union(fields[object], label);
  }

  /** Counts a read of whole objects, even if it skips those that are live already. */
  public void noteWholeRead() {
    wholeReads++;
  }

  public int weakUpdate(int object, int key) {
    int holder = CellKeys.isShared(key) ? heap.group(object) : object;
    return cells.label(cells.find(holder, key));
  }

  public int strongUpdate(int object, int key) {
    int slot = cells.find(object, key);
    return cells.label(slot) == 0 ? 0 : clear(object, slot);
  }

  private int clear(int object, int slot) {
    int label = cells.label(slot);
    cells.setLabel(slot, 0);
    if (cells.location(slot) >= 0) {
      locations.remove(cells.location(slot));
    }
    if (isPart(object, cells.key(slot))) {
      int group = heap.group(object);
      if (--partCounts[group] == 0) {
        parts[group] = 0;
        addressed[group] = 0;
        unaddressed[group] = 0;
      }
    }
    return label;
  }

  public int updateField(int object, int key) {
    return labels.union(strongUpdate(object, key), fields[object]);
  }

  public int updateArrayCell(int array, int index) {
    int group = heap.group(array);
    int label = labels.union(strongUpdate(array, index), unaddressed[group]);
    if (whole[group] != 0
        && overwritten.put(CellTable.idOf(array, index), wholeReads) != wholeReads) {
      label = labels.union(label, whole[group]);
    }
    return label;
  }

  public int whole(int object) {
    return whole[heap.group(object)];
  }

  /** How many parts of a group's library state or array cells are live. */
  public int parts(int group) {
    return partCounts[group];
  }

  public int addressed(int object) {
    return addressed[heap.group(object)];
  }

  public int unaddressed(int object) {
    return unaddressed[heap.group(object)];
  }

  public int allFields(int object) {
    return fields[object];
  }

  /** The label of any of an object's library state or array cells. */
  public int anyState(int object) {
    int group = heap.group(object);
    return labels.union(whole[group], parts[group]);
  }

  /** The label of any of an object's own cells. */
  public int anyField(int object) {
    int label = fields[object];
    for (int slot = cells.first(object); slot != 0; slot = cells.next(slot)) {
      label = labels.union(label, cells.label(slot));
    }
    return label;
  }

  public void forEachCell(int object, Visitor visitor) {
    for (int slot = cells.first(object); slot != 0; slot = cells.next(slot)) {
      if (cells.label(slot) != 0) {
        visitor.accept(cells.key(slot), cells.label(slot));
      }
    }
  }

  public void clearWhole(int object) {
    int group = heap.group(object);
    if (whole[group] != 0) {
      whole[group] = 0;
      locations.remove(locationOfWhole(group));
    }
  }

  /** The pass has gone back past an object's creation, so no earlier code can have written it. */
  public void forget(int object) {
    if (cells.first(object) == 0 && whole[object] == 0) {
      return;
    }
    boolean first = heap.group(object) == object;
    for (int other = heap.nextMember(object);
        first && other != object;
        other = heap.nextMember(other)) {
      first = !heap.isOld(other);
    }
    for (int slot = cells.first(object); slot != 0; slot = cells.next(slot)) {
      if (cells.label(slot) != 0 && (first || !CellKeys.isShared(cells.key(slot)))) {
        clear(object, slot);
      }
    }
    if (first) {
      clearWhole(object);
    }
  }
}
