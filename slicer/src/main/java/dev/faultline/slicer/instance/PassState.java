package dev.faultline.slicer.instance;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.heap.Reachability;
import dev.faultline.slicer.label.GraphLabels;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.result.Gap;
import dev.faultline.trace.Verdict;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the parts of one backward pass share. */
public final class PassState {
  public final Execution execution;
  public final Heap heap;
  public final Labels labels;
  public final LiveCells live;
  public final Reachability reachability;
  public final ModelledState modelled;

  /** The phase of the span's outermost frames. */
  public final Phase phase;

  /** Whether any label of the pass can name a failed criterion. */
  public final boolean servesFailure;

  /** What the pass could not follow for a failed criterion, with the detail of each. */
  public final Map<Gap, String> gaps = new EnumMap<>(Gap.class);

  /** The label that every instance has for its own sake; 0 unless the pass makes a recording. */
  public final int ofAll;

  /** The thread of the instance at hand, by its number in the span. */
  public int thread;

  @Nullable InstanceObserver observer;

  private int slots;

  public PassState(Execution execution, Labels labels, CriteriaScope scope) {
    this.servesFailure = scope.failed();
    this.execution = execution;
    this.heap = execution.heap;
    this.labels = labels;
    this.ofAll = labels instanceof GraphLabels ? GraphLabels.ANY : 0;
    Phase earlier = execution.span.verdict == Verdict.OUTSIDE ? Phase.FIXTURE : Phase.EARLIER_TEST;
    this.phase = scope.isOfEarlierSpan() ? earlier : Phase.TEST;
    this.live = new LiveCells(labels, heap, phase == Phase.EARLIER_TEST);
    this.modelled = new ModelledState(execution.hidden);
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
