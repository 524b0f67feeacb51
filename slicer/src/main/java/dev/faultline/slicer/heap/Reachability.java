package dev.faultline.slicer.heap;

import dev.faultline.slicer.label.Labels;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import gnu.trove.set.hash.TIntHashSet;
import org.jspecify.annotations.Nullable;

/** Follows the links between objects, for untraced code that reads or writes what it can reach. */
public final class Reachability {
  /** Past this many links, a write is taken to reach everything, rather than searched. */
  private static final int MAX_WRITE_LINKS = 1024;

  private static final int[] NONE = {};

  private final Labels labels;
  private final Heap heap;
  private final LiveCells live;
  private final TIntArrayList work = new TIntArrayList();

  /** Per way of reading and per group, the label that has been spread from it already. */
  private final int[][] spread = new int[2][0];

  /** The label that was spread last. Some unions always give a new label, and cycles must end. */
  private final int[][] latest = new int[2][0];

  /** What a group holds, as far as it was searched. Links do not change during a pass. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Below(int group, boolean fields, int[] objects, int[] callbacks, boolean cut) {}

  /** Or a loop that writes to a group of many members would walk them all each time. */
  private final @Nullable Below[] recent = new Below[64];

  /** By group and way of reading, so that no search walks the members of a large group again. */
  private final TIntObjectHashMap<int[]> linksOfGroups = new TIntObjectHashMap<>();

  public Reachability(Labels labels, Heap heap, LiveCells live) {
    this.labels = labels;
    this.heap = heap;
    this.live = live;
  }

  /**
   * Makes an object's state live, and that of all it holds; with {@code fields}, by reflection too.
   */
  public void read(int root, int label, boolean fields) {
    if (!fields && heap.firstLink(root) == 0 && heap.nextMember(root) == root) {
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
        addLinks(object, fields, /* watched= */ true);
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

  private void addLinks(int object, boolean fields, boolean watched) {
    int member = object;
    do {
      for (int link = heap.firstLink(member); link != 0; link = heap.nextLink(link)) {
        int kind = heap.linkKind(link);
        if ((fields || kind != Heap.FIELD) && (watched || kind != Heap.WATCHES)) {
          work.add(heap.target(link) << 1 | (kind == Heap.COPIES ? 1 : 0));
        }
      }
      member = heap.nextMember(member);
    } while (member != object);
  }

  /** The label of the live state of anything that an object holds. */
  public int liveBelow(int root, boolean fields) {
    if (heap.firstLink(root) == 0 && heap.nextMember(root) == root) {
      return 0;
    }
    Below below = below(heap.group(root), fields);
    int label = liveIn(root, fields);
    for (int object : below.objects()) {
      label = labels.union(label, liveIn(object, fields));
    }
    if (below.cut()) {
      return labels.union(label, fields ? live.locations.ofAll() : live.locations.ofAllButFields());
    }
    return label;
  }

  /** The lambdas and listeners that an object holds, or shares its state with. */
  public int[] callbacksBelow(int root) {
    return heap.firstLink(root) == 0 && heap.nextMember(root) == root
        ? NONE
        : below(heap.group(root), false).callbacks();
  }

  private int liveIn(int object, boolean fields) {
    return labels.union(live.anyState(object), fields ? live.anyField(object) : 0);
  }

  private Below below(int group, boolean fields) {
    int slot = group & (recent.length - 1);
    Below known = recent[slot];
    if (known == null || known.group() != group || known.fields() != fields) {
      known = search(group, fields);
      recent[slot] = known;
    }
    return known;
  }

  private Below search(int group, boolean fields) {
    TIntHashSet groups = new TIntHashSet(new int[] {group});
    TIntArrayList objects = new TIntArrayList();
    addLinksUpToLimit(group, fields);
    int links = work.size();
    while (!work.isEmpty() && links <= MAX_WRITE_LINKS) {
      int object = work.removeAt(work.size() - 1) >>> 1;
      boolean unseen = groups.add(heap.group(object));
      // State belongs to a group, but fields to each member.
      if (unseen || fields) {
        objects.add(object);
      }
      if (unseen) {
        int before = work.size();
        addLinksUpToLimit(object, fields);
        links += work.size() - before;
      }
    }
    work.resetQuick();
    int[] held = objects.toArray();
    return new Below(group, fields, held, callbacksAmong(group, held), links > MAX_WRITE_LINKS);
  }

  /** As {@link #addLinks}, but one link past the limit is as good as all. */
  private void addLinksUpToLimit(int object, boolean fields) {
    if (heap.nextMember(object) == object) {
      addLinks(object, fields, /* watched= */ false);
      return;
    }
    int key = heap.group(object) << 1 | (fields ? 1 : 0);
    int[] known = linksOfGroups.get(key);
    if (known == null) {
      int before = work.size();
      addLinks(heap.group(object), fields, /* watched= */ false);
      known = work.toArray(before, Math.min(work.size() - before, MAX_WRITE_LINKS + 1));
      linksOfGroups.put(key, known);
    } else {
      work.add(known);
    }
  }

  private int[] callbacksAmong(int group, int[] held) {
    TIntArrayList found = new TIntArrayList(0);
    for (int i = -1; i < held.length; i++) {
      int first = i < 0 ? group : held[i];
      int member = first;
      int visited = 0;
      do {
        if (heap.lambda(member) != null || heap.type(member).callback != null) {
          found.add(member);
        }
        member = heap.nextMember(member);
      } while (member != first && ++visited < MAX_WRITE_LINKS);
    }
    return found.toArray();
  }
}
