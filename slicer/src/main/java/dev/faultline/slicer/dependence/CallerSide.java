package dev.faultline.slicer.dependence;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.framework.Boundaries;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.potential.PotentialDependences;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.CallRecords;
import dev.faultline.slicer.replay.CallSite;
import dev.faultline.slicer.replay.Events;
import dev.faultline.spectra.Step.Dependence;

/** The caller's side of a call: first its end, then its callees, then its start. */
final class CallerSide {
  private final PassState pass;
  private final Labels labels;
  private final CallRecords calls;
  private final Models models;
  private final Criteria criteria;
  private final PotentialDependences potential;
  private final Statements statements;
  private final Exceptions exceptions;
  private final OpenFrames open;
  private final Boundaries frameworks;
  private final LibraryCalls library;
  private final MockCalls mocks;

  CallerSide(
      PassState pass,
      Criteria criteria,
      PotentialDependences potential,
      Statements statements,
      Exceptions exceptions,
      OpenFrames open,
      Boundaries frameworks) {
    this.frameworks = frameworks;
    this.open = open;
    this.mocks = new MockCalls(pass, criteria.verifications);
    this.pass = pass;
    this.labels = pass.labels;
    this.calls = pass.execution.calls;
    this.models = pass.execution.loaded.models;
    this.criteria = criteria;
    this.potential = potential;
    this.statements = statements;
    this.exceptions = exceptions;
    this.library = new LibraryCalls(pass, potential);
  }

  private Model modelOf(Instance call) {
    Model model = call.model();
    MappedMethod method = call.frame.method();
    CallSite source = method.test && !model.check ? method.receiverSource(call.statement()) : null;
    return source != null && source.model.arms ? models.verified : model;
  }

  void end(Instance call) {
    boolean threw = call.threw();
    int blamed = criteria.missing.any() ? criteria.missing.blame(call) : 0;
    int label = threw ? exceptions.labelOf(call) : statements.labelOf(call);
    if (calls.isTraced(call.record())) {
      call.frame.call.open(call.visit(label), threw, false);
      call.frame.call.add(blamed);
    } else {
      endUntraced(call, label, blamed);
    }
  }

  private void endUntraced(Instance call, int outcome, int blamed) {
    Frame frame = call.frame;
    CallSite site = call.site().call();
    Model model = modelOf(call);
    boolean threw = call.threw();
    int label = outcome;
    boolean ignoresText = false;
    if (model.check && frame.method().code.owner.role != Role.PRODUCTION) {
      int criterion = criteria.assertions.call(call, model);
      mocks.verify(site, model, criterion);
      label = labels.union(label, criterion);
      ignoresText =
          model.message != Model.Message.NONE && !model.expectsThrow && !model.readsFields;
    }
    int base = call.statement().base;
    if (site.constructs && !threw && isValue(call.result()) && base != Statement.NONE) {
      // An immutable object has no state to read: its value is its constructor's result.
      label = labels.union(label, frame.registers.get(base));
    }
    frame.call.open(call.visit(label), threw, ignoresText);
    frame.call.add(blamed);
    // Traced code may have run between the call's start and its end.
    if (pass.execution.events.kind(call.event() - 1) != Events.CALL) {
      library.end(call, site, model);
      if (model.catches) {
        criteria.assertions.caughtFor(call, frame.call.label());
      }
    }
  }

  private boolean isValue(int result) {
    return result <= 0 || pass.heap.kind(result) == ObjectKind.IMMUTABLE;
  }

  void start(Instance call, CallSite site) {
    int record = call.record();
    Model model = calls.isTraced(record) ? null : modelOf(call);
    if (pass.execution.mocks.any()) {
      mocks.start(call, site, model);
    }
    if (model == null) {
      traced(call, site);
    } else {
      call.frame.call.add(open.woke(site));
      library.start(call, site, model);
    }
    if (frameworks.any()) {
      frameworks.callStart(
          call, model, labels.union(call.frame.call.label(), call.frame.call.passed()));
    }
    if (calls.creates(record)) {
      pass.live.forget(calls.result(record));
    }
    call.frame.call.close();
  }

  /** The callee has asked for the arguments that it used. */
  private void traced(Instance call, CallSite site) {
    Frame frame = call.frame;
    int passed = frame.call.passed();
    int label = labels.union(frame.call.label(), passed);
    label = site.virtual ? potential.ofVirtualCall(call, label) : label;
    if (label != 0) {
      int onward = call.include(label);
      frame.registers.add(site.virtual ? call.statement().base : Statement.NONE, onward);
      if (passed != 0) {
        frame.registers.add(call.statement().uses, labels.through(passed, Dependence.CALL, ""));
      }
    }
  }
}
