package dev.faultline.slicer.potential;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.program.Statement;

/** A statement that threw by accident kept the rest of its method from running. */
record AbandonedCode(UnexecutedCode code) {
  int labelOf(Instance thrower, int known) {
    Frame frame = thrower.frame;
    if (thrower.statement().op == Statement.Op.THROW
        || !code.counts(frame)
        || code.isSaturated(known)) {
      return 0;
    }
    return code.potentialInScope(
        frame, code.couldWrite(frame, frame.method().unexecuted.abandoned(thrower.statement())));
  }
}
