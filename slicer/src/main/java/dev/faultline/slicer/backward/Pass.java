package dev.faultline.slicer.backward;

import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.Heap;

/** What the parts of one backward pass share. */
final class Pass {
  final Execution execution;
  final Heap heap;
  final Labels labels;
  final Wants wants;
  final Reach reach;
  final Criteria criteria;

  Pass(Execution execution, Labels labels, Goal goal) {
    this.execution = execution;
    this.heap = execution.heap;
    this.labels = labels;
    this.wants = new Wants(labels, heap);
    this.reach = new Reach(labels, heap, wants);
    this.criteria = new Criteria(labels, goal);
  }
}
