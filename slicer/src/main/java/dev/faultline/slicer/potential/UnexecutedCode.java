package dev.faultline.slicer.potential;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.LiveLocations;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.DependenceKind;
import dev.faultline.slicer.label.Labels;
import org.jspecify.annotations.Nullable;

/** Tells which criteria would have noticed, had some code run. */
final class UnexecutedCode {
  private final PassState pass;
  private final Labels labels;
  private final LiveLocations live;
  private final Criteria criteria;
  private final SideEffects sideEffects;
  private final HandledState handled;

  /** Who reads other parts of the arrays and collections that a frame has been seen to write. */
  private final FrameLocal<int[]> filled = new FrameLocal<>(() -> new int[1]);

  private final long[] @Nullable [] heldCallbacks = new long[2][];

  UnexecutedCode(PassState pass, Criteria criteria, SideEffects sideEffects) {
    this.pass = pass;
    this.labels = pass.labels;
    this.live = pass.live.locations;
    this.criteria = criteria;
    this.handled = new HandledState(pass);
    this.sideEffects = sideEffects;
  }

  /** Whether a label has all that any potential dependence could add. */
  boolean isSaturated(int label) {
    return labels.covers(label, criteria.later());
  }

  /**
   * The criteria for which a frame's potential dependences count in full. Outside the test these
   * are the failed ones that really depend on it. Otherwise each branch of every factory that ever
   * ran would count for every test.
   */
  int inScope(Frame frame, int label) {
    if (label == 0 || frame.inTest()) {
      return label;
    }
    return counts(frame) ? labels.ofFailures(label) : 0;
  }

  /** False where {@link #inScope} would leave nothing of any label. */
  boolean counts(Frame frame) {
    return frame.inTest() || pass.servesFailure;
  }

  void noteFilled(Frame frame, int label) {
    if (label != 0 && !frame.inTest()) {
      int[] known = filled.get(frame);
      known[0] = labels.union(known[0], label);
    }
  }

  /** Those who read what the code could have written, or whom it could have kept from running. */
  int couldRun(Frame frame, Effects effects) {
    int label = couldWrite(frame, effects);
    return effects.mayThrow && frame.inTest()
        ? labels.union(label, labels.potential(criteria.later(), DependenceKind.NOT_THROWN, ""))
        : label;
  }

  int couldWrite(Frame frame, Effects effects) {
    int label;
    if (frame.inTest() || frame.method().code.isInitializer()) {
      label = labels.union(live.ofAny(effects.locations), statics(frame, effects.locations));
      label =
          effects.changesLibrary
              ? labels.union(label, live.ofAny(heldCallbacks(effects.consumesStream)))
              : label;
      label = effects.writesAnyField ? labels.union(label, live.ofAll()) : label;
    } else {
      int[] known = effects.directState ? filled.peek(frame) : null;
      label = labels.union(live.ofAny(effects.directFields), known == null ? 0 : known[0]);
      label = labels.union(label, statics(frame, effects.directFields));
      label = pass.servesFailure ? labels.union(label, ofFailures(frame, effects)) : label;
    }
    for (int register : effects.registers) {
      label = labels.union(label, frame.registers.get(register));
    }
    label = label == 0 ? 0 : labels.potential(label, DependenceKind.BRANCH_NOT_TAKEN, "");
    return criteria.verifications.any()
        ? labels.union(label, criteria.verifications.awaiting(sideEffects.callsIn(effects)))
        : label;
  }

  private int ofFailures(Frame frame, Effects effects) {
    if (!pass.earlierTest || frame.inInitializer()) {
      // What was never set up mostly reaches a failure through a branch not taken.
      return labels.relevantToFailures(live.ofAny(effects.locations));
    }
    // Some library state is live in every test, so its kind says too little here.
    int state = effects.directState ? handled.liveIn(frame) : 0;
    return labels.ofFailures(labels.union(live.ofAny(effects.fields), state));
  }

  private long[] heldCallbacks(boolean streams) {
    int i = streams ? 1 : 0;
    if (heldCallbacks[i] == null) {
      heldCallbacks[i] = HeldCallbacks.writes(pass.heap, sideEffects, streams);
    }
    return heldCallbacks[i];
  }

  /** In an earlier test, static fields are live locations only for failures. */
  private int statics(Frame frame, long[] fields) {
    int label = 0;
    for (int i = 0; pass.earlierTest && frame.inInitializer() && i < fields.length; i++) {
      for (long rest = fields[i]; rest != 0; rest &= rest - 1) {
        int field = Long.SIZE * i + Long.numberOfTrailingZeros(rest);
        label = labels.union(label, pass.live.weakUpdate(Heap.STATICS, field));
      }
    }
    return label;
  }
}
