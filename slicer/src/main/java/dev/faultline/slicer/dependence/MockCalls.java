package dev.faultline.slicer.dependence;

import dev.faultline.slicer.criteria.Verifications;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.replay.CallSite;
import dev.faultline.slicer.replay.Mocks;
import dev.faultline.spectra.Step.Dependence;
import org.jspecify.annotations.Nullable;

/** A mock remembers its calls, for a verification and for a stub that answers in turn. */
final class MockCalls {
  private final PassState pass;
  private final Labels labels;
  private final Mocks mocks;
  private final Models models;
  private final Verifications verifications;

  MockCalls(PassState pass, Verifications verifications) {
    this.pass = pass;
    this.labels = pass.labels;
    this.mocks = pass.execution.mocks;
    this.models = pass.execution.loaded.models;
    this.verifications = verifications;
  }

  /** {@code criterion} is the label of a call that is a check. */
  void verify(CallSite site, Model model, int criterion) {
    if (Mocks.isVerification(model)) {
      verifications.add(model == models.verified ? site.name : null, criterion);
    }
  }

  /** At the start of any call; {@code model} is null if it was traced. */
  void start(Instance call, CallSite site, @Nullable Model model) {
    int own = call.frame.call.label();
    int captors = pass.execution.hidden.find(Mocks.CAPTURED);
    int captured = captors == 0 ? 0 : pass.live.whole(captors);
    if (model != null && Mocks.isVerification(model)) {
      int label = labels.union(own, labels.data(captured, "captured argument"));
      read(
          model == models.verified ? Mocks.callsOf(site.name) : Mocks.ALL_CALLS, call.visit(label));
    } else if (mocks.got(site, call.record())) {
      int log = pass.execution.hidden.find(Mocks.callsOf(site.name));
      int label = labels.data(pass.live.whole(log), site.stateName);
      // A captor in a stub captures without any verification.
      label = labels.union(label, labels.potential(captured, Dependence.WRONG_PLACE, ""));
      if (label != 0) {
        call.includeWithUses(label);
      }
      if (model != null && own != 0) {
        // One call more or fewer would have moved a stub on to another of its answers.
        int turn = labels.potential(own, Dependence.WRONG_PLACE, site.stateName);
        pass.live.addWhole(log, turn);
        verifications.add(site.name, turn);
        if (pass.execution.hidden.find(Mocks.REFLECTIVE_MATCHERS) != 0) {
          readFields(call, site, call.visit(own));
        }
        pass.readHidden(Mocks.FIXTURE_STUBS, own);
      }
    }
  }

  private void readFields(Instance call, CallSite site, int label) {
    for (int i = 1; i < site.arity; i++) {
      if (call.operand(i) > 0) {
        pass.reachability.read(call.operand(i), label, true);
      }
    }
  }

  private void read(String calls, int label) {
    int log = pass.execution.hidden.find(calls);
    if (log != 0 && label != 0) {
      pass.reachability.read(log, label, true);
    }
  }
}
