package dev.faultline.slicer.potential;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.LiveLocations;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.instance.Phase;
import dev.faultline.slicer.label.Labels;
import dev.faultline.spectra.Step.Dependence;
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

  /**
   * The last question to {@link #isSaturated} and its answer, since most instances ask the same.
   */
  private int asked;

  private int askedFor;
  private boolean saturated;

  UnexecutedCode(PassState pass, Criteria criteria, SideEffects sideEffects) {
    this.pass = pass;
    this.labels = pass.labels;
    this.live = pass.live.locations;
    this.criteria = criteria;
    this.handled = new HandledState(pass);
    this.sideEffects = sideEffects;
    this.saturated = labels.covers(0, 0);
  }

  /** Whether a label has all that any potential dependence could add. */
  boolean isSaturated(int label) {
    if (label != asked || criteria.later() != askedFor) {
      asked = label;
      askedFor = criteria.later();
      saturated = labels.covers(label, askedFor);
    }
    return saturated;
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

  /**
   * The same for a label that has passed a potential dependence, and so is in no slice any more.
   */
  int potentialInScope(Frame frame, int label) {
    return frame.inTest() ? label : labels.relevantToFailures(label);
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
        ? labels.union(label, labels.potential(criteria.later(), Dependence.NOT_THROWN, ""))
        : label;
  }

  /** Those who read what the code could have written, as far as the {@link Policy} counts it. */
  int couldWrite(Frame frame, Effects effects) {
    int label = frame.inTest() ? readersOfAll(frame, effects) : readersOutside(frame, effects);
    for (int register : effects.registers) {
      label = labels.union(label, frame.registers.get(register));
    }
    label = label == 0 ? 0 : labels.potential(label, Dependence.BRANCH_NOT_TAKEN, "");
    return criteria.verifications.any()
        ? labels.union(label, criteria.verifications.awaiting(effects, sideEffects))
        : label;
  }

  private int readersOutside(Frame frame, Effects effects) {
    Policy policy = Policy.of(frame.phase());
    int label = readers(policy.forAnyCriterion(), frame, effects);
    if (pass.servesFailure && policy.forFailures() != policy.forAnyCriterion()) {
      label =
          labels.union(
              label, labels.relevantToFailures(readers(policy.forFailures(), frame, effects)));
    }
    return labels.union(label, pass.live.awaited.ofAny(effects.intended));
  }

  private int readers(Policy.Writes writes, Frame frame, Effects effects) {
    return switch (writes) {
      case OWN -> {
        int[] known = effects.directState ? filled.peek(frame) : null;
        yield labels.union(readers(effects.directFields, frame), known == null ? 0 : known[0]);
      }
      case NAMED ->
          labels.ofFailures(
              labels.union(
                  live.ofAny(effects.fields), effects.directState ? handled.liveIn(frame) : 0));
      case ALL -> readersOfAll(frame, effects);
    };
  }

  private int readersOfAll(Frame frame, Effects effects) {
    int label = readers(effects.locations, frame);
    if (effects.changesLibrary) {
      label = labels.union(label, live.ofAny(heldCallbacks(effects.consumesStream)));
    }
    return effects.writesAnyField ? labels.union(label, live.ofAll()) : label;
  }

  private long[] heldCallbacks(boolean streams) {
    int i = streams ? 1 : 0;
    if (heldCallbacks[i] == null) {
      heldCallbacks[i] = HeldCallbacks.writes(pass.heap, sideEffects, streams);
    }
    return heldCallbacks[i];
  }

  /**
   * In the span of an earlier test, static fields are live locations only for failures. But a class
   * initializer that happened to run there sets them up for every test.
   */
  private int readers(long[] locations, Frame frame) {
    int label = live.ofAny(locations);
    boolean setsUp = pass.phase == Phase.EARLIER_TEST && frame.phase() != Phase.EARLIER_TEST;
    for (int i = 0; setsUp && i < locations.length; i++) {
      for (long rest = locations[i]; rest != 0; rest &= rest - 1) {
        int field = Long.SIZE * i + Long.numberOfTrailingZeros(rest);
        label = labels.union(label, pass.live.weakUpdate(Heap.STATICS, field));
      }
    }
    return label;
  }
}
