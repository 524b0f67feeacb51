package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.Role;
import dev.faultline.slicer.code.Statement;
import dev.faultline.slicer.label.Dependence;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.model.Kind;
import dev.faultline.slicer.model.Model;
import dev.faultline.slicer.model.Models;
import dev.faultline.slicer.replay.Calls;
import dev.faultline.slicer.replay.Point;

/** The caller's side of a call: first its end, then its callees, then its start. */
final class CallSites {
  private final Pass pass;
  private final Labels labels;
  private final Calls calls;
  private final Models models;
  private final Statements statements;
  private final LibraryCalls library;

  CallSites(Pass pass, Statements statements) {
    this.pass = pass;
    this.labels = pass.labels;
    this.calls = pass.execution.calls;
    this.models = pass.execution.program.models;
    this.statements = statements;
    this.library = new LibraryCalls(pass, statements);
  }

  private Model modelOf(Frame frame, Statement statement, int record) {
    Model model = models.byId(calls.model(record));
    return !model.check && frame.plan.verifies(statement) ? models.verified : model;
  }

  /** {@code empty} tells that nothing was traced between the call's start and its end. */
  void end(
      Frame frame, Statement statement, Point.Call call, int record, boolean threw, boolean empty) {
    int forced = 0;
    if ((frame.forced | frame.forcedHere | frame.missing) != 0) {
      forced = pass.criteria.forced(frame, statement);
    }
    int label = threw ? statements.threw(frame, statement) : statements.wanted(frame, statement);
    frame.call = statement;
    frame.record = record;
    frame.callThrew = threw;
    boolean traced = calls.model(record) == Calls.TRACED;
    if (!traced) {
      Model model = modelOf(frame, statement, record);
      if (model.check && frame.plan.method.owner.role != Role.PRODUCTION) {
        label = labels.union(label, pass.criteria.assertion(frame, statement, model, threw));
        frame.ignoresText =
            model.message != Model.Message.NONE && !model.expectsThrow && !model.readsFields;
      }
      if (call.constructs
          && !threw
          && isValue(calls.result(record))
          && statement.base != Statement.NONE) {
        // An immutable object has no state to want: its value is its constructor's result.
        label = labels.union(label, frame.registers[statement.base]);
      }
    }
    int onward = labels.visit(statement.line, label);
    frame.callResult = threw ? 0 : onward;
    frame.callThrown = threw ? onward : 0;
    frame.callLabel = labels.union(onward, forced);
    if (!traced && !empty) {
      library.end(frame, statement, call, modelOf(frame, statement, record));
    }
  }

  private boolean isValue(int result) {
    return result <= 0 || pass.heap.kind(result) == Kind.IMMUTABLE;
  }

  void start(Frame frame, Statement statement, Point.Call call, int record) {
    if (calls.model(record) != Calls.TRACED) {
      library.start(frame, statement, call, modelOf(frame, statement, record));
    } else {
      int label = labels.union(frame.callLabel, frame.callbackLabel);
      if (call.virtual
          && pass.criteria.isOwn(frame)
          && !labels.covers(label, pass.criteria.later)) {
        // Another receiver would have run another method.
        label =
            labels.union(label, statements.couldWrite(frame, frame.plan.alternatives(statement)));
      }
      if (label != 0) {
        int onward = statements.include(frame, statement, label);
        frame.want(call.virtual ? statement.base : Statement.NONE, onward, labels);
        if (frame.callbackLabel != 0) {
          frame.want(
              statement.uses, labels.through(frame.callbackLabel, Dependence.CALL, ""), labels);
        }
      }
    }
    if (calls.creates(record)) {
      pass.wants.forget(calls.result(record));
    }
    frame.following = statement.index;
    frame.endCall();
  }
}
