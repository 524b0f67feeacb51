package dev.faultline.slicer.potential;

import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.replay.CallSite;
import java.util.List;

/**
 * A call that is handed a callback, or holds one, is a branch, whose other side runs it, or runs it
 * again. What its other callbacks returned may have decided that.
 */
record UncalledCallback(
    Occasion occasion, PassState pass, UnexecutedCode code, SideEffects sideEffects)
    implements PotentialDependence {
  @Override
  public int labelOf(Instance call, int known) {
    CallSite site = call.site().call();
    if (site.lambda != null || code.isSaturated(known)) {
      return 0;
    }
    Model model = pass.execution.loaded.models.byId(pass.execution.calls.model(call.record()));
    int label = 0;
    for (int i = 0; i < site.arity; i++) {
      int operand = call.operand(i);
      if (operand > 0) {
        label = pass.labels.union(label, i == 0 ? 0 : couldRun(call, operand));
        label = pass.labels.union(label, model.callsBack ? couldRunHeld(call, operand) : 0);
        if (occasion == Occasion.CALLED_BACK && changes(model, i)) {
          label = pass.labels.union(label, couldChange(call, operand));
        }
      }
    }
    // With other arguments, a mock would have run the answer of a stub.
    List<String> holders =
        pass.execution.loaded.models.isAnsweredByMock(model) ? model.consulted : model.touched;
    for (int i = 0; model.callsBack && i < holders.size(); i++) {
      int state = pass.execution.hidden.find(holders.get(i));
      label = pass.labels.union(label, state == 0 ? 0 : couldRunHeld(call, state));
    }
    return label;
  }

  /**
   * The default model changes every argument, which here would make any of their methods a
   * callback.
   */
  private static boolean changes(Model model, int position) {
    return position == 0
        ? model.changesState()
        : !model.isDefault() && (model.writes & 1L << position) != 0;
  }

  /** A library changes a traced object, such as a collection, through that object's methods. */
  private int couldChange(Instance call, int object) {
    int label = 0;
    for (ClassCode each : pass.heap.type(object).traced) {
      label = pass.labels.union(label, code.couldWrite(call.frame, sideEffects.of(each)));
    }
    return label;
  }

  private int couldRunHeld(Instance call, int holder) {
    int label = 0;
    for (int callback : pass.reachability.callbacksBelow(holder)) {
      label = pass.labels.union(label, couldRun(call, callback));
      if (code.isSaturated(label)) {
        break;
      }
    }
    return label;
  }

  private int couldRun(Instance call, int object) {
    Effects effects = HeldCallbacks.effectsOf(object, pass.heap, sideEffects);
    return effects == null ? 0 : code.couldRun(call.frame, effects);
  }
}
