package dev.faultline.slicer.crosstest;

import com.google.common.base.CharMatcher;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.heap.CellKeys;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.heap.HiddenStateIds;
import dev.faultline.slicer.heap.PairKeys;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.Verdict;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntIntHashMap;
import gnu.trove.map.hash.TLongObjectHashMap;
import gnu.trove.set.hash.TLongHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Which spans of a JVM wrote which long-lived cells. Spans are known by their position in the order
 * they ended, and must be added in that order. Thread-safe.
 */
public final class WriteHistory {
  public static final int NONE = -1;
  private static final CharMatcher CLASS_ENDS = CharMatcher.anyOf("#$");

  private final LongLivedObjects longLived = new LongLivedObjects();
  private final TIntIntHashMap positions = new TIntIntHashMap(16, 0.5f, -1, NONE);
  private final Map<Cell, TIntArrayList> cellWriters = new HashMap<>();

  /** By object, the spans in which untraced code may have changed any of its cells. */
  private final TLongObjectHashMap<TIntArrayList> vagueWriters = new TLongObjectHashMap<>();

  /** By object, those spans together with the ones that wrote a known cell of it. */
  private final TLongObjectHashMap<TIntArrayList> anyWriters = new TLongObjectHashMap<>();

  private final TLongHashSet hiddenWritten = new TLongHashSet();
  private final NavigableMap<Integer, CutSpan> cutSpans = new TreeMap<>();
  private final SideEffects sideEffects;
  private final SkippedWrites skippedWrites;

  /** The positions at which the spans of another test class begin, with its fixtures. */
  private final TIntArrayList classStarts = new TIntArrayList();

  private String lastClass = "";
  private int lastTest = NONE;
  private boolean parallel;

  /** The first span of which some long-lived objects were not remembered. */
  private int firstOverflow = Integer.MAX_VALUE;

  public WriteHistory(SideEffects sideEffects) {
    this.sideEffects = sideEffects;
    this.skippedWrites = new SkippedWrites(sideEffects);
  }

  /** Completes a span's heap, and tells whether a later span can depend on it. */
  public synchronized boolean add(int position, Execution execution) {
    Heap heap = execution.heap;
    int linkBound = heap.linkBound();
    longLived.restore(execution);
    BitSet lasting = longLived.remember(execution, linkBound);
    firstOverflow = longLived.isFull() ? Math.min(firstOverflow, position) : firstOverflow;
    // Where tests run side by side, their classes' spans are mixed.
    parallel |= !execution.span.concurrent.isEmpty();
    noteClass(position, execution.span.name);
    boolean traced = execution.events.size() > 0;
    if (traced) {
      skippedWrites.add(position, execution);
    }
    if (execution.isCut()) {
      cutSpans.put(position, new CutSpan(execution, lasting, sideEffects));
    }
    List<Cell> written = heap.oldCellsWritten();
    boolean writes = !written.isEmpty();
    for (Cell cell : written) {
      cellWriters.computeIfAbsent(cell, key -> new TIntArrayList(1)).add(position);
      note(anyWriters, cell.object(), position);
    }
    boolean[] changed = new boolean[heap.size()];
    for (int object = 0; object < heap.size(); object++) {
      boolean shared = heap.nextMember(object) != object;
      if (heap.has(object, shared ? Heap.WRITTEN | Heap.STORED : Heap.WRITTEN)) {
        changed[heap.group(object)] = true;
      }
    }
    for (int object = 0; object < heap.size(); object++) {
      if (heap.isOld(object) && changed[heap.group(object)]) {
        note(vagueWriters, heap.global(object), position);
        note(anyWriters, heap.global(object), position);
        writes = true;
      }
    }
    boolean kept = writes || (execution.span.verdict == Verdict.OUTSIDE && heap.size() > 1);
    if (kept) {
      positions.put(execution.span.id, position);
    }
    return kept || traced;
  }

  private void noteClass(int position, String test) {
    if (!test.isEmpty()) {
      int end = CLASS_ENDS.indexIn(test);
      String outermost = end < 0 ? test : test.substring(0, end);
      if (!outermost.equals(lastClass) && !parallel) {
        classStarts.add(lastTest + 1);
      }
      lastClass = outermost;
      lastTest = position;
    }
  }

  /** Completes the heap of a span that is replayed again. */
  public synchronized void restore(Execution execution) {
    longLived.restore(execution);
    for (int object : execution.heap.lambdas()) {
      Lambda lambda = execution.heap.lambda(object);
      if (lambda != null && lambda.hasBody() && lambda.captured() > 0) {
        execution.hidden.declare(HiddenState.capturesOf(lambda));
      }
    }
  }

  private void note(TLongObjectHashMap<TIntArrayList> writers, long object, int position) {
    TIntArrayList spans = writers.get(PairKeys.of(object));
    if (spans == null) {
      // Hidden state has negative ids.
      if (object < 0) {
        hiddenWritten.add(object);
      }
      spans = new TIntArrayList(1);
      writers.put(PairKeys.of(object), spans);
    }
    if (spans.isEmpty() || spans.get(spans.size() - 1) != position) {
      spans.add(position);
    }
  }

  /** The latest span before this position that may have written a cell, or {@link #NONE}. */
  public synchronized int lastWriter(Cell cell, int before) {
    int birth = cell.object() <= 0 ? NONE : positions.get(cell.birthSpan());
    int writer =
        cell.key() < 0
            ? latest(anyWriters.get(PairKeys.of(cell.object())), before)
            : Math.max(
                latest(cellWriters.get(cell), before),
                latest(vagueWriters.get(PairKeys.of(cell.object())), before));
    boolean expired =
        cell.object() == HiddenStateIds.PROVIDED && writer < latest(classStarts, before + 1);
    return expired ? NONE : Math.max(writer, birth < before ? birth : NONE);
  }

  /** See {@link SkippedWrites#forEach}. */
  synchronized void forEachSkippedWrite(
      Map<Integer, Integer> writers, int before, ObjIntConsumer<Cell> action) {
    skippedWrites.forEach(writers, before, action);
  }

  /** The positions of those among some spans, given by id, that wrote anything. */
  synchronized int[] positionsOf(Set<Integer> ids) {
    return ids.stream().mapToInt(positions::get).filter(position -> position != NONE).toArray();
  }

  /** Whether links between objects were dropped before a position. */
  synchronized boolean lacksLinksAt(int position) {
    return firstOverflow < position;
  }

  /** By position, the spans with missing events from one position up to, but without, another. */
  synchronized Map<Integer, CutSpan> cutSpans(int from, int before) {
    return cutSpans.isEmpty() ? Map.of() : new TreeMap<>(cutSpans.subMap(from, before));
  }

  /** Every cell that a span's code without events could have read. */
  synchronized List<Cell> inputsOf(CutSpan span) {
    int[] statics = span.staticsRead();
    List<Cell> cells = new ArrayList<>();
    Arrays.stream(statics).forEach(field -> cells.add(new Cell(0, field)));
    TLongHashSet objects = longLived.reachable(statics, span.oldObjects);
    objects.addAll(hiddenWritten);
    for (long object : objects.toArray()) {
      cells.add(new Cell(object, CellKeys.WHOLE));
      cells.add(new Cell(object, CellKeys.FIELDS));
    }
    return cells;
  }

  /** The last of some ascending positions that lies before another, or {@link #NONE}. */
  static int latest(@Nullable TIntArrayList spans, int before) {
    if (spans == null) {
      return NONE;
    }
    int found = spans.binarySearch(before);
    int at = (found >= 0 ? found : -found - 1) - 1;
    return at < 0 ? NONE : spans.getQuick(at);
  }
}
