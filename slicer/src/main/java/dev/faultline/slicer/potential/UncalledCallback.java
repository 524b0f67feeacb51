package dev.faultline.slicer.potential;

import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.ModelledState;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.replay.CallSite;

/**
 * A call that is handed a callback, or holds one, is a branch, whose other side runs it, or runs it
 * again. What its other callbacks returned may have decided that.
 */
record UncalledCallback(PassState pass, UnexecutedCode code, SideEffects sideEffects) {
  /** {@code calledBack} tells that the pass is at the end of a call that has run callbacks. */
  int labelOf(Instance call, CallSite site, Model model, int known, boolean calledBack) {
    boolean mayHoldOne = model.callsBack || site.arity > 1 || calledBack;
    if (!mayHoldOne || site.lambda != null || code.isSaturated(known)) {
      return 0;
    }
    int label = 0;
    for (int i = 0; i < site.arity; i++) {
      int operand = call.operand(i);
      if (operand > 0) {
        label = pass.labels.union(label, i == 0 ? 0 : couldRun(call, operand));
        label = pass.labels.union(label, model.callsBack ? couldRunHeld(call, operand) : 0);
        if (calledBack && changes(model, i)) {
          label = pass.labels.union(label, couldChange(call, operand));
        }
      }
    }
    return model.callsBack && model.namesHiddenState
        ? pass.labels.union(label, ofHiddenState(call, model))
        : label;
  }

  private int ofHiddenState(Instance call, Model model) {
    // With other arguments, a mock would have run the answer of a stub.
    boolean mock = pass.execution.loaded.models.isAnsweredByMock(model);
    ModelledState.Found named = pass.modelled.of(model);
    int label = 0;
    for (int holder : mock ? named.consulted() : named.touched()) {
      label = pass.labels.union(label, couldRunHeld(call, holder));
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
