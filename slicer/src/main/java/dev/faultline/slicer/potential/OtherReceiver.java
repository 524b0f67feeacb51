package dev.faultline.slicer.potential;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;

/** Another receiver would have run another method. */
record OtherReceiver(UnexecutedCode code) {
  int labelOf(Instance call, int known) {
    Frame frame = call.frame;
    if (!code.counts(frame) || code.isSaturated(known)) {
      return 0;
    }
    return code.potentialInScope(
        frame, code.couldWrite(frame, frame.method().unexecuted.alternatives(call.statement())));
  }
}
