package dev.faultline.slicer.instance;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.heap.Reachability;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.Verdict;
import org.jspecify.annotations.Nullable;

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

  /** Whether any label of the pass can name a failed criterion. */
  public final boolean servesFailure;

  @Nullable InstanceObserver observer;

  private int slots;

  public PassState(Execution execution, Labels labels, CriteriaScope scope) {
    this.servesFailure = scope.failed();
    this.execution = execution;
    this.heap = execution.heap;
    this.labels = labels;
    this.ownSpan = scope.standIn() != CriteriaScope.StandIn.EARLIER_SPAN;
    this.earlierTest = !ownSpan && execution.span.verdict != Verdict.OUTSIDE;
    this.live = new LiveCells(labels, heap, earlierTest);
    this.reachability = new Reachability(labels, heap, live);
  }

  /** To be called before the pass runs. */
  public void observe(InstanceObserver watching) {
    observer = watching;
  }

  int newSlot() {
    return slots++;
  }

  /** The label of hidden state; 0 if it is dead, or if the span made no use of it. */
  public int hidden(String name) {
    int object = execution.hidden.find(name);
    return object == 0 ? 0 : live.whole(object);
  }

  /** Makes hidden state live, if the span made any use of it. */
  public void readHidden(String name, int label) {
    int object = label == 0 ? 0 : execution.hidden.find(name);
    if (object != 0) {
      live.addWhole(object, label);
    }
  }
}
