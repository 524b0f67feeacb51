package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.label.LaterCriteria;
import gnu.trove.list.array.TIntArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What later tests ask of the spans that have yet to be walked, which are known by position. */
final class Requests {
  private final NavigableMap<Integer, OfSpan> spans = new TreeMap<>();

  /** What is asked of one span. */
  static final class OfSpan {
    final Map<Cell, LiveOut> cells = new HashMap<>();

    /** Those who may depend on what it did without events, and so inherit it whole. */
    LaterCriteria whole = LaterCriteria.NONE;
  }

  /**
   * Who reads a cell. Thousands of tests may, so their own bits are only listed until it is walked.
   */
  static final class LiveOut {
    private final TIntArrayList bits = new TIntArrayList(2);
    private LaterCriteria passedOn = LaterCriteria.NONE;

    LaterCriteria readers() {
      return passedOn.union(LaterCriteria.of(bits));
    }
  }

  /** Ignores {@link WriteHistory#NONE}. */
  void ask(int position, Cell cell, LaterCriteria readers) {
    if (position != WriteHistory.NONE) {
      LiveOut out = liveOut(position, cell);
      out.passedOn = out.passedOn.union(readers);
    }
  }

  void ask(int position, Cell cell, int[] readers) {
    liveOut(position, cell).bits.add(readers);
  }

  void askWhole(int position, LaterCriteria readers) {
    OfSpan asked = of(position);
    asked.whole = asked.whole.union(readers.weakened());
  }

  /** Takes the latest span; null when none is left. */
  Map.@Nullable Entry<Integer, OfSpan> pollLast() {
    return spans.pollLastEntry();
  }

  boolean isEmpty() {
    return spans.isEmpty();
  }

  private LiveOut liveOut(int position, Cell cell) {
    return of(position).cells.computeIfAbsent(cell, key -> new LiveOut());
  }

  private OfSpan of(int position) {
    return spans.computeIfAbsent(position, key -> new OfSpan());
  }
}
