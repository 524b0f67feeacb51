package dev.faultline.slicer.potential;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.heap.LiveLocations;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.DependenceKind;
import dev.faultline.slicer.label.Labels;

/** Tells which criteria would have noticed, had some code run. */
final class UnexecutedCode {
  private final Labels labels;
  private final LiveLocations live;
  private final Criteria criteria;

  /** Who reads other parts of the arrays and collections that a frame has been seen to write. */
  private final FrameLocal<int[]> filled = new FrameLocal<>(() -> new int[1]);

  UnexecutedCode(PassState pass, Criteria criteria) {
    this.labels = pass.labels;
    this.live = pass.live.locations;
    this.criteria = criteria;
  }

  /** Whether a label has all that any potential dependence could add. */
  boolean isSaturated(int label) {
    return labels.covers(label, criteria.later());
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
      label = live.ofAny(effects.locations);
    } else {
      // Or each branch of every factory and cache that ever ran would count for every test.
      int[] known = effects.directState ? filled.peek(frame) : null;
      label = labels.union(live.ofAny(effects.directFields), known == null ? 0 : known[0]);
    }
    for (int register : effects.registers) {
      label = labels.union(label, frame.registers.get(register));
    }
    return label == 0 ? 0 : labels.potential(label, DependenceKind.BRANCH_NOT_TAKEN, "");
  }
}
