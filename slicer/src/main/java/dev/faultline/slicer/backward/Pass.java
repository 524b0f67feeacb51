package dev.faultline.slicer.backward;

import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.Heap;
import dev.faultline.trace.Verdict;

/** What the parts of one backward pass share. */
final class Pass {
  /** An earlier test with more steps than this is walked thinly. */
  private static final int LONG_TEST = 50_000;

  /**
   * Whether the pass looks for what a long test left behind, and so skips calls that wrote nothing.
   */
  final boolean thin;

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
    boolean earlierTest =
        goal.equals(Goal.INHERITANCE) && execution.span.verdict != Verdict.OUTSIDE;
    this.thin = earlierTest && execution.steps.size() > LONG_TEST;
    this.wants = new Wants(labels, heap, earlierTest);
    this.reach = new Reach(labels, heap, wants);
    this.criteria = new Criteria(labels, goal);
  }

  /** Using a class threw, perhaps because its initializer had failed before. */
  void wantFailedClasses(int label) {
    int failures = execution.hidden(Execution.FAILED_CLASSES);
    if (label != 0 && failures != 0) {
      wants.wantWhole(failures, label);
    }
  }
}
