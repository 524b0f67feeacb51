package dev.faultline.slicer.dependence;

import dev.faultline.slicer.heap.CellKeys;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.CallSite;

/**
 * Frames that stay open from one span to the next, such as a worker's loop. Their locals are hidden
 * state, and what they were waiting for may have come from any thread.
 */
final class OpenFrames {
  private final PassState pass;
  private final Labels labels;

  /** The label of what frames without a start had been given. */
  private int awaited;

  OpenFrames(PassState pass) {
    this.pass = pass;
    this.labels = pass.labels;
  }

  /** The frame was still open when its span ended. */
  void exit(Frame frame) {
    int locals = pass.execution.hidden.find(HiddenState.localsOf(frame.method().code));
    for (int i = 0; locals != 0 && i < frame.method().body.registers; i++) {
      frame.registers.add(i, pass.live.weakUpdate(locals, CellKeys.capture(i)));
    }
  }

  /** The frame had started before its span did. */
  void enter(Frame frame) {
    int locals = pass.execution.hidden.find(HiddenState.localsOf(frame.method().code));
    for (int i = 0; locals != 0 && i < frame.method().body.registers; i++) {
      int label = frame.registers.get(i);
      if (label != 0) {
        pass.live.addField(locals, CellKeys.capture(i), -1, label);
        awaited = labels.union(awaited, label);
      }
    }
  }

  /** The label of an untraced call that may have ended such a frame's wait. */
  int woke(CallSite site) {
    return awaited != 0 && site.synchronizes() ? labels.data(awaited, site.stateName) : 0;
  }
}
