package dev.faultline.slicer;

import dev.faultline.slicer.backward.BackwardPass;
import dev.faultline.slicer.backward.Goal;
import dev.faultline.slicer.backward.Plans;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.label.HeirLabels;
import dev.faultline.slicer.label.Heirs;
import dev.faultline.slicer.label.SetLabels;
import dev.faultline.slicer.replay.Cell;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.History;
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
 * Follows dependences back into earlier spans. Each test leaves the cells that it still wanted at
 * its start. Spans are then walked from the last to the first, each once for all who want its
 * cells.
 *
 * <p>An heir is one criterion of a failed test, or all the criteria of a passing test together.
 */
final class Inheritance {
  private final Slicer slicer;
  private final Plans plans;
  private final History history;
  private final InheritedChains chains;
  private final List<List<SlicedCheck>> heirs = new ArrayList<>();
  private final NavigableMap<Integer, Map<Cell, Demand>> pending = new TreeMap<>();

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

  synchronized void add(int position, SlicedTest test, BackwardPass pass, SetLabels own) {
    int first = heirs.size();
    if (test.failed()) {
      test.checks.forEach(check -> heirs.add(List.of(check)));
    } else {
      heirs.add(test.checks);
    }
    TIntObjectHashMap<int[]> members = new TIntObjectHashMap<>();
    pass.forEachDemand(
        (cell, label) -> {
          int writer = history.lastWriter(cell, position);
          if (writer != History.NONE) {
            if (!members.containsKey(label)) {
              members.put(label, bitsOf(own, label, first, test.failed()));
            }
            demand(writer, cell).bits.add(members.get(label));
          }
        });
  }

  private static int[] bitsOf(SetLabels labels, int label, int firstHeir, boolean apart) {
    BitSet bits = new BitSet();
    labels.forEach(
        label,
        (criterion, inSlice) ->
            bits.set(apart ? 2 * criterion : 0, (apart ? 2 * criterion : 0) + (inSlice ? 2 : 1)));
    return bits.stream().map(bit -> 2 * firstHeir + bit).toArray();
  }

  synchronized void addChains(int position, SlicedTest test, BackwardPass pass, ChainLabels own) {
    chains.add(position, test, pass, own);
  }

  /** Who wants a cell: the tests that asked, and those passed on from later spans. */
  private static final class Demand {
    final TIntArrayList bits = new TIntArrayList(2);
    Heirs passedOn = Heirs.NONE;
  }

  private Demand demand(int position, Cell cell) {
    return pending
        .computeIfAbsent(position, key -> new HashMap<>())
        .computeIfAbsent(cell, key -> new Demand());
  }

  synchronized void resolve(Spans spans, Consumer<String> warn) {
    if (pending.isEmpty()) {
      heirs.clear();
      return;
    }
    HeirLabels labels = new HeirLabels();
    while (!pending.isEmpty()) {
      Map.Entry<Integer, Map<Cell, Demand>> last = pending.pollLastEntry();
      try {
        Execution execution = spans.replay(last.getKey());
        walk(execution, last.getKey(), last.getValue(), labels);
        chains.walk(execution, last.getKey());
      } catch (TraceException | RuntimeException e) {
        warn.accept("Some inherited lines may be missing: " + e);
      }
    }
    new InheritedLines(slicer, heirs).assign(labels.byLine());
    heirs.clear();
  }

  private void walk(
      Execution execution, int position, Map<Cell, Demand> demands, HeirLabels labels) {
    labels.nextPass();
    BackwardPass pass = new BackwardPass(execution, plans, labels, Goal.INHERITANCE);

    new TreeMap<>(demands)
        .forEach(
            (cell, demand) -> {
              Heirs wanting = demand.passedOn.union(Heirs.of(demand.bits));
              if (!pass.demand(cell, labels.labelOf(wanting))) {
                forward(cell, position, wanting);
              }
            });
    pass.run();
    pass.forEachDemand((cell, label) -> forward(cell, position, labels.heirsOf(label)));
  }

  private void forward(Cell cell, int position, Heirs wanting) {
    int writer = history.lastWriter(cell, position);
    if (writer != History.NONE) {
      Demand demand = demand(writer, cell);
      demand.passedOn = demand.passedOn.union(wanting);
    }
  }
}
