package dev.faultline.slicer.recording;

import dev.faultline.slicer.crosstest.ChainPass;
import dev.faultline.slicer.crosstest.Inheritance;
import dev.faultline.slicer.crosstest.SpanBorder;
import dev.faultline.slicer.crosstest.WriteHistory;
import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.Location;
import dev.faultline.trace.Input;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * Records one test with a backward pass in which every instance counts. The pass goes on through
 * the earlier spans that wrote what the test read, and stops early if the recording grows too
 * large.
 */
public final class RecordingPass {
  private final StaticFacts facts;
  private final WriteHistory history;
  private final Inheritance.Spans spans;
  private final InstanceLog log;

  /** By the position of a span, the cells that later spans read, each with their label. */
  private final NavigableMap<Integer, Map<Cell, Integer>> pending = new TreeMap<>();

  /** {@code locations} names the lines by their ids. */
  public RecordingPass(
      StaticFacts facts,
      WriteHistory history,
      Inheritance.Spans spans,
      SlicedTest test,
      List<Input> inputs,
      IntFunction<Location> locations) {
    this.facts = facts;
    this.history = history;
    this.spans = spans;
    this.log = new InstanceLog(new Operations(locations, facts.sideEffects()), test, inputs);
  }

  /** Without values, the earlier spans are left out, since a whole suite may lie in them. */
  public UnmaskedRecording run(int position, CriteriaScope scope) throws TraceException {
    Execution own = spans.replay(position);
    boolean hasValues = own.values != null;
    boolean cut = own.span.has(TraceFormat.HEAD_CUT | TraceFormat.TAIL_CUT);
    try {
      walk(own, position, scope, Map.of(), "");
      while (hasValues && !pending.isEmpty()) {
        Map.Entry<Integer, Map<Cell, Integer>> last = pending.pollLastEntry();
        Execution earlier = spans.replay(last.getKey());
        String origin = ChainPass.originOf(earlier);
        walk(earlier, last.getKey(), CriteriaScope.ofEarlierSpan(false), last.getValue(), origin);
      }
    } catch (InstanceLog.Full e) {
      cut = true;
    }
    return log.finish(cut, hasValues);
  }

  private void walk(
      Execution execution,
      int position,
      CriteriaScope scope,
      Map<Cell, Integer> liveOut,
      String origin)
      throws TraceException {
    BackwardPass pass = new BackwardPass(execution, facts, log.labels, scope);
    SpanBorder border = new SpanBorder(pass);
    liveOut.forEach(
        (cell, label) -> {
          if (!border.addLiveOut(cell, label)) {
            passOn(cell, position, label);
          }
        });
    log.startSpan(pass.state, origin);
    pass.state.observe(log);
    pass.run();
    border.forEachLiveIn((cell, label) -> passOn(cell, position, label));
  }

  private void passOn(Cell cell, int position, int label) {
    int writer = history.lastWriter(cell, position);
    if (writer != WriteHistory.NONE) {
      pending.computeIfAbsent(writer, key -> new TreeMap<>()).merge(cell, label, log.labels::union);
    }
  }
}
