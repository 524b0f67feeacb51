package dev.faultline.slicer.potential;

import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.replay.CallSite;
import org.jspecify.annotations.Nullable;

/** A call that is handed a callback is a branch, whose other side runs it, or runs it again. */
record UncalledCallback(PassState pass, UnexecutedCode code, SideEffects sideEffects)
    implements PotentialDependence {
  @Override
  public Occasion occasion() {
    return Occasion.UNTRACED_CALL;
  }

  @Override
  public int labelOf(Instance call, int known) {
    CallSite site = call.site().call();
    int label = 0;
    for (int i = 1; site.lambda == null && i < site.arity; i++) {
      int operand = call.operand(i);
      Effects effects = operand > 0 && !code.isSaturated(known) ? effectsOf(operand) : null;
      if (effects != null) {
        label = pass.labels.union(label, code.couldRun(call.frame, effects));
      }
    }
    return label;
  }

  private @Nullable Effects effectsOf(int object) {
    Lambda lambda = pass.heap.lambda(object);
    if (lambda != null) {
      return sideEffects.of(lambda);
    }
    ClassCode callback = pass.heap.type(object).callback;
    return callback == null ? null : sideEffects.of(callback);
  }
}
