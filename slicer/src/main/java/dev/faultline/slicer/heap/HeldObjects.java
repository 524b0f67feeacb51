package dev.faultline.slicer.heap;

import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import gnu.trove.set.hash.TIntHashSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects that a write to a group can reach. Links do not change during a pass, so the
 * answers are kept: a loop that writes to a large group would otherwise search it in every round.
 */
final class HeldObjects {
  /** Past this many links the search is cut, and a write is taken to reach everything. */
  private static final int MAX_LINKS = 1024;

  private final Heap heap;
  private final TIntArrayList work = new TIntArrayList();
  private final @Nullable Found[] recent = new Found[64];

  /** The links of each group of several members: without fields, and with them. */
  private final TIntObjectHashMap<int[]> linksOfGroups = new TIntObjectHashMap<>();

  private int @Nullable [] allCallbacks;

  /** What a group holds; with {@code fields}, also what reflection reaches from there. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Found(int group, boolean fields, int[] objects, int[] callbacks, boolean cut) {}

  HeldObjects(Heap heap) {
    this.heap = heap;
  }

  Found of(int group, boolean fields) {
    int slot = group & (recent.length - 1);
    Found known = recent[slot];
    if (known == null || known.group() != group || known.fields() != fields) {
      known = search(group, fields);
      recent[slot] = known;
    }
    return known;
  }

  private Found search(int group, boolean fields) {
    TIntHashSet groups = new TIntHashSet(new int[] {group});
    TIntArrayList objects = new TIntArrayList();
    int links = addLinks(group, fields);
    while (!work.isEmpty() && links <= MAX_LINKS) {
      int object = work.removeAt(work.size() - 1);
      boolean unseen = groups.add(heap.group(object));
      // State belongs to a group, but fields to each member.
      if (unseen || fields) {
        objects.add(object);
      }
      links += unseen ? addLinks(heap.group(object), fields) : 0;
    }
    work.resetQuick();
    int[] held = objects.toArray();
    boolean cut = links > MAX_LINKS;
    return new Found(group, fields, held, cut ? allCallbacks() : callbacksAmong(group, held), cut);
  }

  /** Adds a group's links to the work, at most one past the limit, and tells how many it added. */
  private int addLinks(int group, boolean fields) {
    int key = group << 1 | (fields ? 1 : 0);
    int before = work.size();
    if (linksOfGroups.containsKey(key)) {
      work.add(linksOfGroups.get(key));
      return work.size() - before;
    }
    int member = group;
    do {
      for (int link = heap.firstLink(member);
          link != 0 && work.size() - before <= MAX_LINKS;
          link = heap.nextLink(link)) {
        int kind = heap.linkKind(link);
        if (kind != Heap.WATCHES && (fields || kind != Heap.FIELD)) {
          work.add(heap.target(link));
        }
      }
      member = heap.nextMember(member);
    } while (member != group);
    if (heap.nextMember(group) != group) {
      linksOfGroups.put(key, work.toArray(before, work.size() - before));
    }
    return work.size() - before;
  }

  private int[] callbacksAmong(int group, int[] held) {
    TIntArrayList found = new TIntArrayList(0);
    for (int i = -1; i < held.length; i++) {
      int first = i < 0 ? group : held[i];
      int member = first;
      int visited = 0;
      do {
        if (++visited > MAX_LINKS) {
          return allCallbacks();
        }
        if (heap.callback(member) != null) {
          found.add(member);
        }
        member = heap.nextMember(member);
      } while (member != first);
    }
    return found.toArray();
  }

  /** One object for each lambda and each class of listener in the span. */
  private int[] allCallbacks() {
    if (allCallbacks == null) {
      Set<Object> seen = new HashSet<>();
      allCallbacks =
          IntStream.range(1, heap.size())
              .filter(object -> heap.callback(object) != null && seen.add(heap.callback(object)))
              .toArray();
    }
    return allCallbacks;
  }
}
