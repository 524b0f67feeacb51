package dev.faultline.slicer.heap;

import dev.faultline.slicer.label.Labels;
import gnu.trove.list.array.TIntArrayList;

/**
 * Follows the links between objects, for untraced code that reads or writes all that it can reach.
 *
 * <p>Take {@code assertEquals(expected, rows)}, where {@code rows} is a list of string builders.
 * The library may read the list and each builder, so {@link #read} makes the state of all of them
 * live. When the pass then meets an earlier {@code rows.forEach(StringBuilder::reverse)}, that call
 * may have changed the builders, and {@link #liveBelow} finds the assertion's label among them.
 */
public final class Reachability {
  private static final int[] NONE = {};

  private final Labels labels;
  private final Heap heap;
  private final LiveCells live;
  private final HeldObjects held;

  /**
   * Objects that a read has yet to visit, each shifted left, with a low bit if only its contents
   * count.
   */
  private final TIntArrayList work = new TIntArrayList();

  /** By group, the union of the labels that have gone on from it: without fields, and with them. */
  private final int[][] spread = new int[2][0];

  /** The label that went on last. It ends a cycle where a union of equal labels gives a new one. */
  private final int[][] latest = new int[2][0];

  public Reachability(Labels labels, Heap heap, LiveCells live) {
    this.labels = labels;
    this.heap = heap;
    this.live = live;
    this.held = new HeldObjects(heap);
  }

  /**
   * Makes an object's state live, and that of all it holds; with {@code fields}, by reflection too.
   */
  public void read(int root, int label, boolean fields) {
    if (!fields && heap.isAlone(root)) {
      if (heap.hasState(root)) {
        live.addWhole(root, label);
      }
      return;
    }
    live.noteWholeRead();
    work.add(root << 1);
    while (!work.isEmpty()) {
      int item = work.removeAt(work.size() - 1);
      int object = item >>> 1;
      boolean contentsOnly = (item & 1) != 0;
      if (!contentsOnly && fields) {
        live.addAllFields(object, label);
      }
      if (!contentsOnly && (heap.hasState(object) || heap.nextMember(object) != object)) {
        live.addWhole(object, label);
      }
      if (spreads(heap.group(object), label, fields ? 1 : 0)) {
        addLinks(object, fields);
      }
    }
  }

  private boolean spreads(int group, int label, int way) {
    if (spread[way].length == 0) {
      spread[way] = new int[heap.size()];
      latest[way] = new int[heap.size()];
    }
    if (latest[way][group] == label) {
      return false;
    }
    latest[way][group] = label;
    int before = spread[way][group];
    spread[way][group] = labels.union(before, label);
    return spread[way][group] != before;
  }

  private void addLinks(int object, boolean fields) {
    int member = object;
    do {
      for (int link = heap.firstLink(member); link != 0; link = heap.nextLink(link)) {
        int kind = heap.linkKind(link);
        if (fields || kind != Heap.FIELD) {
          work.add(heap.target(link) << 1 | (kind == Heap.COPIES ? 1 : 0));
        }
      }
      member = heap.nextMember(member);
    } while (member != object);
  }

  /** The label of the live state of anything that an object holds. */
  public int liveBelow(int root, boolean fields) {
    if (heap.isAlone(root)) {
      return 0;
    }
    HeldObjects.Found found = held.of(heap.group(root), fields);
    int label = liveIn(root, fields);
    for (int object : found.objects()) {
      label = labels.union(label, liveIn(object, fields));
    }
    if (found.cut()) {
      return labels.union(label, fields ? live.locations.ofAll() : live.locations.ofAllButFields());
    }
    return label;
  }

  /** The lambdas and listeners that an object holds, or shares its state with. */
  public int[] callbacksBelow(int root) {
    return heap.isAlone(root) ? NONE : held.of(heap.group(root), false).callbacks();
  }

  private int liveIn(int object, boolean fields) {
    return labels.union(live.anyState(object), fields ? live.anyField(object) : 0);
  }
}
