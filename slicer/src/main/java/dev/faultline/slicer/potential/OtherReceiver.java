package dev.faultline.slicer.potential;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;

/** Another receiver would have run another method. */
record OtherReceiver(UnexecutedCode code) implements PotentialDependence {
  @Override
  public Occasion occasion() {
    return Occasion.TRACED_CALL;
  }

  @Override
  public int labelOf(Instance call, int known) {
    Frame frame = call.frame;
    if (!code.counts(frame) || code.isSaturated(known) || !call.site().call().virtual) {
      return 0;
    }
    return code.potentialInScope(
        frame, code.couldWrite(frame, frame.method().unexecuted.alternatives(call.statement())));
  }
}
