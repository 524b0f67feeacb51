package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.criteria.CriteriaScope;
import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.instance.MappedMethods;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.label.CriterionLabels;
import dev.faultline.slicer.label.CrossTestLabels;
import dev.faultline.slicer.label.LaterCriteria;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.CriterionSlice;
import dev.faultline.slicer.result.LineSets;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.trace.TraceException;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Follows dependences back into earlier spans. Each test leaves the cells that were live at its
 * start. Spans are then walked from the last to the first, each once for all who read its cells.
 *
 * <p>A reader is one criterion of a failed test, or all the criteria of a passing test together.
 */
public final class Inheritance {
  private final Lines lines;
  private final LineSets sets;
  private final MappedMethods methods;
  private final WriteHistory history;
  private final InheritedChains chains;
  private final List<List<CriterionSlice>> readers = new ArrayList<>();
  private final NavigableMap<Integer, Map<Cell, LiveOut>> pending = new TreeMap<>();

  /** Replays the span at a position. */
  public interface Spans {
    Execution replay(int position) throws TraceException;
  }

  public Inheritance(Lines lines, LineSets sets, MappedMethods methods, WriteHistory history) {
    this.lines = lines;
    this.sets = sets;
    this.methods = methods;
    this.history = history;
    this.chains = new InheritedChains(methods, history);
  }

  public synchronized void add(
      int position, SlicedTest test, BackwardPass pass, CriterionLabels own) {
    int first = readers.size();
    if (test.failed()) {
      test.criteria.forEach(criterion -> readers.add(List.of(criterion)));
    } else {
      readers.add(test.criteria);
    }
    TIntObjectHashMap<int[]> members = new TIntObjectHashMap<>();
    new SpanBorder(pass)
        .forEachLiveIn(
            (cell, label) -> {
              int writer = history.lastWriter(cell, position);
              if (writer != WriteHistory.NONE) {
                if (!members.containsKey(label)) {
                  members.put(label, bitsOf(own, label, first, test.failed()));
                }
                liveOut(writer, cell).bits.add(members.get(label));
              }
            });
  }

  private static int[] bitsOf(CriterionLabels labels, int label, int firstReader, boolean apart) {
    BitSet bits = new BitSet();
    labels.forEach(
        label,
        (criterion, inSlice) ->
            bits.set(apart ? 2 * criterion : 0, (apart ? 2 * criterion : 0) + (inSlice ? 2 : 1)));
    return bits.stream().map(bit -> 2 * firstReader + bit).toArray();
  }

  public synchronized void addChains(
      int position, SlicedTest test, BackwardPass pass, ChainLabels own) {
    chains.add(position, test, pass, own);
  }

  /** Who reads a cell: the tests themselves, and those passed on from later spans. */
  private static final class LiveOut {
    final TIntArrayList bits = new TIntArrayList(2);
    LaterCriteria passedOn = LaterCriteria.NONE;
  }

  private LiveOut liveOut(int position, Cell cell) {
    return pending
        .computeIfAbsent(position, key -> new HashMap<>())
        .computeIfAbsent(cell, key -> new LiveOut());
  }

  public synchronized void resolve(Spans spans, Consumer<String> warn) {
    if (pending.isEmpty()) {
      readers.clear();
      return;
    }
    CrossTestLabels labels = new CrossTestLabels();
    while (!pending.isEmpty()) {
      Map.Entry<Integer, Map<Cell, LiveOut>> last = pending.pollLastEntry();
      try {
        Execution execution = spans.replay(last.getKey());
        walk(execution, last.getKey(), last.getValue(), labels);
        chains.walk(execution, last.getKey());
      } catch (TraceException | RuntimeException e) {
        warn.accept("Some inherited lines may be missing: " + e);
      }
    }
    new InheritedLines(lines, sets, readers).assign(labels.byLine());
    readers.clear();
  }

  private void walk(
      Execution execution, int position, Map<Cell, LiveOut> cells, CrossTestLabels labels) {
    labels.nextPass();
    BackwardPass pass = new BackwardPass(execution, methods, labels, CriteriaScope.NONE);

    new TreeMap<>(cells)
        .forEach(
            (cell, liveOut) -> {
              LaterCriteria later = liveOut.passedOn.union(LaterCriteria.of(liveOut.bits));
              if (!new SpanBorder(pass).addLiveOut(cell, labels.labelOf(later))) {
                forward(cell, position, later);
              }
            });
    pass.run();
    new SpanBorder(pass)
        .forEachLiveIn((cell, label) -> forward(cell, position, labels.criteriaOf(label)));
  }

  private void forward(Cell cell, int position, LaterCriteria later) {
    int writer = history.lastWriter(cell, position);
    if (writer != WriteHistory.NONE) {
      LiveOut liveOut = liveOut(writer, cell);
      liveOut.passedOn = liveOut.passedOn.union(later);
    }
  }
}
