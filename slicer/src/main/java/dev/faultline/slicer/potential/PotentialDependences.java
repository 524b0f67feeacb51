package dev.faultline.slicer.potential;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.replay.CallSite;

/**
 * Every kind of potential dependence: the ways in which an instance that no criterion depends on
 * could have changed one. Each method serves one sort of instance. It takes the label that the
 * instance has already, and returns it with what the kinds add.
 */
public final class PotentialDependences {
  private final Labels labels;
  private final UntakenBranch untakenBranch;
  private final SkippedCode skippedCode;
  private final UnthrownException unthrownException;
  private final OtherReceiver otherReceiver;
  private final UncalledCallback uncalledCallback;
  private final UntracedGuard untracedGuard;
  private final AbandonedCode abandonedCode;
  private final WrongPlace wrongPlace;
  private final WrongHolder wrongHolder;

  public PotentialDependences(PassState pass, Criteria criteria, SideEffects sideEffects) {
    UnexecutedCode unexecuted = new UnexecutedCode(pass, criteria, sideEffects);
    labels = pass.labels;
    untakenBranch = new UntakenBranch(unexecuted);
    skippedCode = new SkippedCode(labels, unexecuted);
    unthrownException = new UnthrownException(labels, unexecuted);
    otherReceiver = new OtherReceiver(unexecuted);
    uncalledCallback = new UncalledCallback(pass, unexecuted, sideEffects);
    untracedGuard = new UntracedGuard(pass, criteria);
    abandonedCode = new AbandonedCode(unexecuted);
    wrongPlace = new WrongPlace(pass, unexecuted);
    wrongHolder = new WrongHolder(pass, wrongPlace);
  }

  public int ofBranch(Instance branch, int known) {
    return labels.union(known, untakenBranch.labelOf(branch, known));
  }

  public int ofJump(Instance jump, int known) {
    return labels.union(known, skippedCode.labelOf(jump, known));
  }

  /**
   * A write to a field or an array cell has taken its data dependences. Only its address can be to
   * blame, so nothing is added to its label, which the stored value gets too.
   */
  public void atWrite(Instance write, int known) {
    wrongPlace.write(write, known);
    wrongHolder.write(write);
  }

  /** For a read of a reference from a field or an array cell. */
  public int ofRead(Instance read, int known) {
    return labels.union(known, wrongHolder.read(read));
  }

  /** An object is returned. */
  public void atReturn(Instance exit) {
    wrongHolder.handOut(exit);
  }

  public int ofVirtualCall(Instance traced, int known) {
    return labels.union(known, otherReceiver.labelOf(traced, known));
  }

  public int ofUntracedCall(Instance call, CallSite site, int known) {
    Model model = call.model();
    int label = labels.union(known, unthrownException.labelOf(call, known));
    label = labels.union(label, uncalledCallback.labelOf(call, site, model, label, false));
    label = labels.union(label, untracedGuard.labelOf(call, site, model));
    return labels.union(label, wrongHolder.call(call, site, model));
  }

  /** For the end of an untraced call that has run callbacks, whose results will get its label. */
  public int afterCallbacks(Instance call, CallSite site, int known) {
    return labels.union(known, uncalledCallback.labelOf(call, site, call.model(), known, true));
  }

  /** For any instance that ended in an exception. */
  public int ofThrow(Instance thrower, int known) {
    return labels.union(known, abandonedCode.labelOf(thrower, known));
  }

  /** For the models of stores, which alone know what a call could have hit. */
  public WrongPlace wrongPlace() {
    return wrongPlace;
  }
}
