package dev.faultline.slicer.potential;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.replay.CallSite;
import dev.faultline.spectra.Step.Dependence;

/**
 * An untraced call is a guard that did not throw, where the code shows that it counts on a throw:
 * its caller catches one, or it drops the result of a call that has no other effect.
 */
record UntracedGuard(PassState pass, Criteria criteria) {
  int labelOf(Instance call, CallSite site, Model model) {
    Frame frame = call.frame;
    boolean awaited = frame.caller != null && catches(frame.caller);
    if (!(awaited || site.discarded) || site.lambda != null || call.threw() || !frame.inTest()) {
      return 0;
    }
    return isProduction(frame) && (awaited || onlyChecks(call, site, model))
        ? pass.labels.potential(criteria.later(), Dependence.NOT_THROWN, "")
        : 0;
  }

  private boolean onlyChecks(Instance call, CallSite site, Model model) {
    return site.constructs
        || !model.changesState()
        || (model.isDefault() && !pass.heap.hasState(call.operand(0)));
  }

  private static boolean catches(Frame frame) {
    return frame.instance.statement().caught && isProduction(frame);
  }

  private static boolean isProduction(Frame frame) {
    return frame.method().code.owner.role == Role.PRODUCTION;
  }
}
