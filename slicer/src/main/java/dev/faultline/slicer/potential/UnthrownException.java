package dev.faultline.slicer.potential;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.label.Labels;
import dev.faultline.spectra.Step.Dependence;

/** A library call in a try block is a branch: had it thrown, a handler would have run instead. */
record UnthrownException(Labels labels, UnexecutedCode code) {
  int labelOf(Instance call, int known) {
    Frame frame = call.frame;
    if (!call.statement().caught
        || frame.method().test
        || call.threw()
        || !code.counts(frame)
        || code.isSaturated(known)) {
      return 0;
    }
    return code.potentialInScope(
        frame,
        labels.union(
            labels.potential(frame.control.all(), Dependence.NOT_THROWN, ""),
            code.couldWrite(frame, frame.method().unexecuted.handlers(call.statement()))));
  }
}
