package dev.faultline.slicer.potential;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.label.Labels;
import dev.faultline.spectra.Step.Dependence;

/** A line that only jumps kept other code from running, or let a loop go on. */
record SkippedCode(Labels labels, UnexecutedCode code) {
  int labelOf(Instance jump, int known) {
    Frame frame = jump.frame;
    if (code.isSaturated(known)) {
      return 0;
    }
    int label = code.couldRun(frame, frame.method().unexecuted.skipped(jump.statement()));
    int later = code.inScope(frame, frame.control.all());
    boolean laterRounds = later != 0 && frame.method().body.continuesLoop(jump.statement());
    return labels.union(
        label, labels.potential(laterRounds ? later : 0, Dependence.BRANCH_NOT_TAKEN, ""));
  }
}
