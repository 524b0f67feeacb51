package dev.faultline.slicer.potential;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;

/** The other side of a branch could have written a live location, or thrown. */
record UntakenBranch(UnexecutedCode code) {
  int labelOf(Instance branch, int known) {
    Frame frame = branch.frame;
    return code.isSaturated(known)
        ? 0
        : code.couldRun(
            frame, frame.method().unexecuted.untaken(branch.statement(), branch.next()));
  }
}
