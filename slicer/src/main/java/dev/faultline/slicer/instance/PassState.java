package dev.faultline.slicer.instance;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.heap.Reachability;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.Verdict;

/** What the parts of one backward pass share. */
public final class PassState {
  public final Execution execution;
  public final Heap heap;
  public final Labels labels;
  public final LiveCells live;
  public final Reachability reachability;

  /** Whether the span is that of the test at hand, and not one that it inherits from. */
  public final boolean ownSpan;

  public final boolean earlierTest;

  private int slots;

  public PassState(Execution execution, Labels labels, boolean ownSpan) {
    this.execution = execution;
    this.heap = execution.heap;
    this.labels = labels;
    this.ownSpan = ownSpan;
    this.earlierTest = !ownSpan && execution.span.verdict != Verdict.OUTSIDE;
    this.live = new LiveCells(labels, heap, earlierTest);
    this.reachability = new Reachability(labels, heap, live);
  }

  int newSlot() {
    return slots++;
  }

  /** Makes hidden state live, if the span made any use of it. */
  public void readHidden(String name, int label) {
    int object = label == 0 ? 0 : execution.hidden.find(name);
    if (object != 0) {
      live.addWhole(object, label);
    }
  }
}
