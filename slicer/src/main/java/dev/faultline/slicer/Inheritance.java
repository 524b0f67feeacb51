package dev.faultline.slicer;

import dev.faultline.slicer.backward.BackwardPass;
import dev.faultline.slicer.backward.Goal;
import dev.faultline.slicer.backward.Plans;
import dev.faultline.slicer.code.Lines;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.label.SetLabels;
import dev.faultline.slicer.replay.Cell;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.History;
import dev.faultline.trace.TraceException;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.roaringbitmap.IntConsumer;
import org.roaringbitmap.RoaringBitmap;

/**
 * Follows dependences back into earlier spans. Each test leaves the cells that it still wanted at
 * its start. Spans are then walked from the last to the first, each once for all who want its
 * cells.
 *
 * <p>Those who want a cell are a bitmap, with bit {@code 2n} for the relevant slice of criterion n
 * and bit {@code 2n + 1} for its slice.
 */
final class Inheritance {
  /** More distinct sets of criteria than this share labels in a span, which errs large. */
  private static final int MAX_GROUPS = 2048;

  private final Slicer slicer;
  private final Plans plans;
  private final History history;
  private final InheritedChains chains;
  private final List<SlicedCheck> checks = new ArrayList<>();
  private final NavigableMap<Integer, Map<Cell, RoaringBitmap>> pending = new TreeMap<>();
  private final SetLabels labels = new SetLabels();

  /** Replays the span at a position. */
  interface Spans {
    Execution replay(int position) throws TraceException;
  }

  Inheritance(Slicer slicer, Plans plans, History history) {
    this.slicer = slicer;
    this.plans = plans;
    this.history = history;
    this.chains = new InheritedChains(plans, history);
  }

  synchronized void add(int position, List<SlicedCheck> added, BackwardPass pass, SetLabels own) {
    int first = checks.size();
    checks.addAll(added);
    TIntObjectHashMap<int[]> members = new TIntObjectHashMap<>();
    pass.forEachDemand(
        (cell, label) -> {
          int writer = history.lastWriter(cell, position);
          if (writer != History.NONE) {
            if (!members.containsKey(label)) {
              members.put(label, bitsOf(own, label, first));
            }
            demanders(writer, cell).add(members.get(label));
          }
        });
  }

  private static int[] bitsOf(SetLabels labels, int label, int firstCheck) {
    TIntArrayList bits = new TIntArrayList();
    labels.forEach(
        label,
        (criterion, inSlice) -> {
          bits.add(2 * (firstCheck + criterion));
          if (inSlice) {
            bits.add(2 * (firstCheck + criterion) + 1);
          }
        });
    return bits.toArray();
  }

  synchronized void addChains(int position, SlicedTest test, BackwardPass pass, ChainLabels own) {
    chains.add(position, test, pass, own);
  }

  private RoaringBitmap demanders(int position, Cell cell) {
    return pending
        .computeIfAbsent(position, key -> new HashMap<>())
        .computeIfAbsent(cell, key -> new RoaringBitmap());
  }

  synchronized void resolve(Spans spans, Consumer<String> warn) {
    TIntObjectHashMap<RoaringBitmap> byLine = new TIntObjectHashMap<>();
    while (!pending.isEmpty()) {
      Map.Entry<Integer, Map<Cell, RoaringBitmap>> last = pending.pollLastEntry();
      try {
        Execution execution = spans.replay(last.getKey());
        walk(execution, last.getKey(), last.getValue(), byLine);
        chains.walk(execution, last.getKey());
      } catch (TraceException | RuntimeException e) {
        warn.accept("Some inherited lines may be missing: " + e);
      }
    }
    new InheritedLines(slicer, checks).assign(byLine);
    checks.clear();
  }

  private void walk(
      Execution execution,
      int position,
      Map<Cell, RoaringBitmap> demands,
      TIntObjectHashMap<RoaringBitmap> byLine) {
    labels.clear();
    BackwardPass pass = new BackwardPass(execution, plans, labels, Goal.INHERITANCE);
    Map<RoaringBitmap, Integer> numbers = new HashMap<>();
    List<Group> groups = new ArrayList<>();
    new TreeMap<>(demands)
        .forEach(
            (cell, demanders) -> {
              int number = numbers.computeIfAbsent(demanders, key -> numbers.size() % MAX_GROUPS);
              if (number == groups.size()) {
                groups.add(new Group());
              }
              groups.get(number).all.or(demanders);
              if (!pass.demand(cell, labels.criterion(number, Lines.NONE, false))) {
                forward(cell, position, demanders);
              }
            });
    pass.run();
    TIntObjectHashMap<RoaringBitmap> expanded = new TIntObjectHashMap<>();
    for (int line : labels.lines()) {
      RoaringBitmap demanders = expand(labels.labelOf(line), groups, expanded);
      RoaringBitmap known = byLine.get(line);
      if (known == null) {
        byLine.put(line, demanders.clone());
      } else {
        known.or(demanders);
      }
    }
    pass.forEachDemand((cell, label) -> forward(cell, position, expand(label, groups, expanded)));
  }

  /** Those who want some cells of a span, and so share one criterion of its pass. */
  private static final class Group {
    final RoaringBitmap all = new RoaringBitmap();
    private final RoaringBitmap relevant = new RoaringBitmap();

    RoaringBitmap relevantOnly() {
      if (relevant.isEmpty()) {
        all.forEach((IntConsumer) bit -> relevant.add(bit & ~1));
      }
      return relevant;
    }
  }

  private RoaringBitmap expand(
      int label, List<Group> groups, TIntObjectHashMap<RoaringBitmap> known) {
    if (!known.containsKey(label)) {
      List<RoaringBitmap> parts = new ArrayList<>();
      labels.forEach(
          label,
          (number, inSlice) ->
              parts.add(inSlice ? groups.get(number).all : groups.get(number).relevantOnly()));
      known.put(label, parts.size() == 1 ? parts.get(0) : RoaringBitmap.or(parts.iterator()));
    }
    return known.get(label);
  }

  private void forward(Cell cell, int position, RoaringBitmap demanders) {
    int writer = history.lastWriter(cell, position);
    if (writer != History.NONE) {
      demanders(writer, cell).or(demanders);
    }
  }
}
