package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.heap.HiddenStateIds;
import dev.faultline.slicer.heap.ObjectType;
import dev.faultline.slicer.heap.PairKeys;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.Verdict;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.list.array.TLongArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import gnu.trove.map.hash.TLongObjectHashMap;
import gnu.trove.set.hash.TLongHashSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The links between objects that outlive their span, so that a later test knows that a view wraps a
 * list, or what a constant array holds. Spans must pass through in order. Not thread-safe.
 */
final class LongLivedObjects {
  /**
   * Bounds memory. Past it links are dropped, so a failure that reads old objects is approximate.
   */
  private static final int MAX_OBJECTS = 1 << 20;

  private final TLongObjectHashMap<Survivor> objects = new TLongObjectHashMap<>();

  /** By static field, the objects that it has referred to. */
  private final TIntObjectHashMap<TLongHashSet> staticValues = new TIntObjectHashMap<>();

  /** One object for each lambda or listener that a long-lived thread, future or logger holds. */
  private final Map<Object, Long> heldCallbacks = new LinkedHashMap<>();

  private static final class Survivor {
    final ObjectType type;
    int flags;
    @Nullable Lambda lambda;

    /** Another member of its group; 0 if none. */
    long sharesWith;

    /** {@code id << 2 | kind}; ids stay far below 2 to the 61. */
    @Nullable TLongHashSet links;

    /** The same in order, as of the last time that they were restored. */
    long @Nullable [] sorted;

    Survivor(ObjectType type) {
      this.type = type;
    }
  }

  /** Adds what earlier spans knew about the old objects of this one. */
  void restore(Execution execution) {
    Heap heap = execution.heap;
    BitSet expanded = new BitSet();
    TIntArrayList work = new TIntArrayList();
    for (int object = 1; object < heap.size(); object++) {
      restoreGroup(heap, object);
      if (heap.has(object, Heap.READ)) {
        work.add(object);
      }
    }
    while (!work.isEmpty()) {
      int object = work.removeAt(work.size() - 1);
      if (!expanded.get(object)) {
        expanded.set(object);
        restoreLinks(heap, object, heap.isReadByReflection());
        work.add(heap.nextMember(object));
        for (int link = heap.firstLink(object); link != 0; link = heap.nextLink(link)) {
          if (heap.isReadByReflection() || heap.linkKind(link) != Heap.FIELD) {
            work.add(heap.target(link));
          }
        }
      }
    }
    // A call that a failed test skipped could have run one of these, though the test never met it.
    if (execution.span.verdict != Verdict.PASSED && execution.span.verdict != Verdict.OUTSIDE) {
      heldCallbacks
          .values()
          .forEach(
              callback ->
                  heap.link(
                      execution.hidden.declare("held callbacks"),
                      numberOf(heap, callback),
                      Heap.HOLDS));
    }
    for (int object : heap.lambdas()) {
      Lambda lambda = heap.lambda(object);
      int task = lambda == null ? 0 : execution.hidden.find(HiddenState.taskOf(lambda.signature()));
      if (task != 0) {
        heap.set(object, Heap.TASK);
        heap.share(object, task);
      }
    }
  }

  private void restoreGroup(Heap heap, int object) {
    Survivor known = heap.isOld(object) ? find(heap.global(object)) : null;
    if (known != null) {
      heap.set(object, known.flags);
      heap.set(heap.group(object), known.flags & Heap.IMPRECISE);
      if (known.lambda != null) {
        heap.setLambda(object, known.lambda);
      }
      if (known.sharesWith != 0) {
        heap.share(object, numberOf(heap, known.sharesWith));
      }
    }
  }

  private void restoreLinks(Heap heap, int object, boolean fields) {
    Survivor known = heap.isOld(object) ? find(heap.global(object)) : null;
    if (known != null && known.links != null) {
      if (known.sorted == null || known.sorted.length != known.links.size()) {
        known.sorted = known.links.toArray();
        Arrays.sort(known.sorted);
      }
      for (long link : known.sorted) {
        if (fields || (link & 3) != Heap.FIELD) {
          heap.link(object, numberOf(heap, link >> 2), (int) (link & 3));
        }
      }
    }
  }

  private int numberOf(Heap heap, long global) {
    int object = heap.findOld(global);
    if (object == 0) {
      Survivor known = find(global);
      object = heap.add(known == null ? ObjectType.HIDDEN : known.type, global, true);
      restoreGroup(heap, object);
    }
    return object;
  }

  /**
   * Remembers the objects that old ones can reach; between tests, where a framework may keep any
   * object, all of them. Links from {@code linkBound} on were restored, and are known already.
   * Returns those objects.
   */
  BitSet remember(Execution execution, int linkBound) {
    Heap heap = execution.heap;
    for (long write : execution.staticValues()) {
      staticValues.putIfAbsent((int) (write >>> 32), new TLongHashSet(2));
      staticValues.get((int) (write >>> 32)).add(heap.global((int) write));
    }
    boolean all = execution.span.verdict == Verdict.OUTSIDE;
    BitSet reached = new BitSet();
    TIntArrayList work = new TIntArrayList();
    for (int object = 0; object < heap.size(); object++) {
      if (all || heap.isOld(object)) {
        work.add(object);
      }
    }
    while (!work.isEmpty() && !isFull()) {
      int object = work.removeAt(work.size() - 1);
      if (!reached.get(object)) {
        reached.set(object);
        rememberOne(execution, object, linkBound, work);
      }
    }
    return reached;
  }

  boolean isFull() {
    return objects.size() >= MAX_OBJECTS;
  }

  /** The ids of all that can be reached from some static fields and objects. */
  TLongHashSet reachable(int[] staticFields, long[] roots) {
    TLongArrayList work = new TLongArrayList(roots);
    Arrays.stream(staticFields)
        .filter(staticValues::containsKey)
        .forEach(field -> work.addAll(staticValues.get(field)));
    TLongHashSet reached = new TLongHashSet();
    while (!work.isEmpty()) {
      long object = work.removeAt(work.size() - 1);
      Survivor known = reached.add(object) ? find(object) : null;
      if (known != null && known.links != null) {
        Arrays.stream(known.links.toArray()).forEach(link -> work.add(link >> 2));
      }
    }
    return reached;
  }

  private void rememberOne(Execution execution, int object, int linkBound, TIntArrayList work) {
    Heap heap = execution.heap;
    boolean kept = object != Heap.STATICS && heap.global(object) != HiddenStateIds.LOCAL;
    for (int link = heap.firstLink(object); link != 0; link = heap.nextLink(link)) {
      int target = heap.target(link);
      if (link < linkBound && heap.global(target) != HiddenStateIds.LOCAL) {
        work.add(target);
        if (kept) {
          survivor(heap, target);
          Object callback = heap.callback(target);
          if (callback != null
              && heap.kind(object) == ObjectKind.OPAQUE
              && !heap.type(object).streams) {
            heldCallbacks.putIfAbsent(callback, heap.global(target));
          }
          Survivor source = survivor(heap, object);
          source.links = source.links == null ? new TLongHashSet(2) : source.links;
          source.links.add(heap.global(target) << 2 | heap.linkKind(link));
        }
      }
    }
    if (!kept) {
      return;
    }
    Lambda lambda = heap.lambda(object);
    if (lambda != null || heap.has(object, Heap.IMPRECISE)) {
      survivor(heap, object).lambda = lambda;
      survivor(heap, object).flags = heap.flags(object) & (Heap.MUTATOR | Heap.IMPRECISE);
    }
    if (lambda != null && lambda.hasBody() && lambda.captured() > 0 && !heap.isOld(object)) {
      execution.hidden.write(HiddenState.capturesOf(lambda));
    }
    int group = heap.group(object);
    if (group != object && heap.global(group) != HiddenStateIds.LOCAL) {
      work.add(group);
      join(heap, object, group);
    }
    // A wrapper keeps what it wraps alive. A collection does not keep its views and iterators
    // alive.
    if (!heap.isOld(object)
        && heap.kind(object) != ObjectKind.COLLECTION
        && heap.kind(object) != ObjectKind.HASH_MAP) {
      work.add(heap.nextMember(object));
    }
  }

  /** Union-find across spans, so that all members lead to the same one. */
  private void join(Heap heap, int first, int second) {
    survivor(heap, first);
    survivor(heap, second);
    long one = leader(heap.global(first));
    long other = leader(heap.global(second));
    if (one != other) {
      known(Math.max(one, other)).sharesWith = Math.min(one, other);
    }
  }

  private @Nullable Survivor find(long global) {
    return objects.get(PairKeys.of(global));
  }

  private Survivor known(long global) {
    return Objects.requireNonNull(find(global));
  }

  private long leader(long global) {
    long at = global;
    while (known(at).sharesWith != 0) {
      at = known(at).sharesWith;
    }
    return at;
  }

  private Survivor survivor(Heap heap, int object) {
    Survivor known = find(heap.global(object));
    if (known == null) {
      known = new Survivor(heap.type(object));
      objects.put(PairKeys.of(heap.global(object)), known);
    }
    return known;
  }
}
