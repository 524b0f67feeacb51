package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.ClassCode;
import dev.faultline.slicer.code.Lambda;
import dev.faultline.slicer.code.Statement;
import dev.faultline.slicer.label.Dependence;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.model.Model;
import dev.faultline.slicer.model.Model.Op;
import dev.faultline.slicer.replay.Calls;
import dev.faultline.slicer.replay.Heap;
import dev.faultline.slicer.replay.Point;

/**
 * The dependences of a call into untraced code. It may read until it ends and write from when it
 * starts, which covers what its callbacks and other threads did in between.
 */
final class LibraryCalls {
  private final Pass pass;
  private final Labels labels;
  private final Wants wants;
  private final Heap heap;
  private final Calls calls;
  private final Statements statements;
  private final CollectionCalls collections;
  private final CopyCalls copies;

  LibraryCalls(Pass pass, Statements statements) {
    this.pass = pass;
    this.labels = pass.labels;
    this.wants = pass.wants;
    this.heap = pass.heap;
    this.calls = pass.execution.calls;
    this.statements = statements;
    this.collections = new CollectionCalls(pass);
    this.copies = new CopyCalls(pass);
  }

  /** The end of a call during which other code ran. */
  void end(Frame frame, Statement statement, Point.Call call, Model model) {
    int label = labels.union(frame.callLabel, written(frame.record, call, model));
    if (isPrecise(model, frame.record)) {
      label = labels.union(label, collections.structureWanted(model, frame.record));
      label = labels.union(label, collections.valueWanted(model, frame.record, false));
    }
    if (label != 0) {
      frame.callLabel = labels.visit(statement.line, label);
      read(frame, call, model, frame.callLabel, call.messageOperands(model));
    }
  }

  private boolean isPrecise(Model model, int record) {
    return CollectionCalls.handles(model) && calls.operand(record, 0) > 0;
  }

  void start(Frame frame, Statement statement, Point.Call call, Model model) {
    int record = frame.record;
    int label = labels.union(frame.callLabel, frame.callbackLabel);
    if (calls.hasNullReceiver(record)) {
      if (label != 0) {
        frame.want(statement.base, statements.include(frame, statement, label), labels);
      }
      return;
    }
    label = labels.union(label, written(record, call, model));
    if (model.resets) {
      wants.clearWhole(pass.execution.hidden(model.touches));
    }
    long skipped = 0;
    if (isPrecise(model, record)) {
      label = labels.union(label, collection(frame, statement, call, model));
      skipped = model.keyed || frame.callThrew ? 0 : model.subject;
    } else if (!frame.callThrew) {
      label = labels.union(label, copy(frame, statement, call, model, label));
      skipped = model.op == Op.LAMBDA ? Model.ARGUMENTS : 0;
    }
    label = labels.union(label, uncalled(frame, call, label));
    if (label != 0) {
      pass.wantFailedClasses(frame.callThrew && call.isStatic ? label : 0);
      skipped |= call.messageOperands(model);
      int onward = statements.include(frame, statement, label);
      wantOperands(frame, statement, onward, skipped);
      read(frame, call, model, onward, skipped);
    }
  }

  /** A call that is handed a callback is a branch, whose other side runs it, or runs it again. */
  private int uncalled(Frame frame, Point.Call call, int wanted) {
    int label = 0;
    for (int i = 1; call.lambda == null && i < call.arity; i++) {
      int operand = calls.operand(frame.record, i);
      if (operand > 0 && !labels.covers(wanted, pass.criteria.later)) {
        Lambda lambda = heap.lambda(operand);
        ClassCode callback = heap.type(operand).callback;
        if (lambda != null) {
          label =
              labels.union(label, statements.couldRun(frame, frame.plan.sideEffects.of(lambda)));
        } else if (callback != null) {
          label =
              labels.union(label, statements.couldRun(frame, frame.plan.sideEffects.of(callback)));
        }
      }
    }
    return label;
  }

  private void wantOperands(Frame frame, Statement statement, int label, long skipped) {
    frame.want(statement.base, label, labels);
    for (int i = 0; i < statement.arguments.length; i++) {
      if ((skipped & 2L << Math.min(i, Long.SIZE - 3)) == 0) {
        frame.want(statement.arguments[i], label, labels);
      }
    }
  }

  private int collection(Frame frame, Statement statement, Point.Call call, Model model) {
    int record = frame.record;
    boolean replaces = call.name.equals("put") && !frame.callThrew;
    int value = data(collections.valueWanted(model, record, replaces), call);
    if (model.subject != 0) {
      value = labels.visit(statement.line, labels.union(value, frame.callbackLabel));
      frame.filled = labels.union(frame.filled, wants.anyState(calls.operand(record, 0)));
      int position = Long.numberOfTrailingZeros(model.subject) - 1;
      frame.want(statement.arguments[position], value, labels);
    }
    int label = labels.union(value, data(collections.structureWanted(model, record), call));
    return labels.union(label, missed(frame, collections.missed(model, record)));
  }

  private int copy(Frame frame, Statement statement, Point.Call call, Model model, int wanted) {
    int record = frame.record;
    Lambda lambda = call.lambda;
    if (lambda != null) {
      return copies.capture(frame, statement, lambda, calls.result(record), wanted);
    }
    if (model.op == Op.CLONE) {
      int source = calls.operand(record, Long.numberOfTrailingZeros(model.subject));
      return copies.clone(statement, calls.result(record), source, wanted);
    }
    if (model.op == Op.ARRAYCOPY && calls.operand(record, 3) > 0) {
      int label = copies.arraycopy(statement, record);
      return labels.union(label, missed(frame, wants.addressed(calls.operand(record, 3))));
    }
    return 0;
  }

  private int missed(Frame frame, int label) {
    return label == 0 || !pass.criteria.isOwn(frame)
        ? 0
        : labels.potential(label, Dependence.WRONG_PLACE, "");
  }

  private int data(int label, Point.Call call) {
    return label == 0 ? 0 : labels.through(label, Dependence.DATA, call.stateName);
  }

  /** Who wants any state that the call may have changed. */
  private int written(int record, Point.Call call, Model model) {
    int label = model.touches.isEmpty() ? 0 : wants.anyState(pass.execution.hidden(model.touches));
    for (int i = 0; model.writes != 0 && i <= call.arity; i++) {
      if ((model.writes & (i == call.arity ? Model.RESULT : 1L << i)) != 0) {
        int operand = i == call.arity ? calls.result(record) : calls.operand(record, i);
        if (operand > 0) {
          label = labels.union(label, wantedIn(operand, model));
        } else if (i == 1 && operand == 0 && model.statics) {
          label = labels.union(label, wants.anyField(Heap.STATICS));
        }
      }
    }
    return data(label, call);
  }

  private int wantedIn(int object, Model model) {
    int label = wants.anyState(object);
    if (model.writesFields) {
      label = labels.union(label, wants.anyField(object));
    }
    return model.transitive
        ? labels.union(label, pass.reach.wantedBelow(object, model.writesFields && !model.statics))
        : label;
  }

  private void read(Frame frame, Point.Call call, Model model, int label, long skipped) {
    int record = frame.record;
    long deep = model.reads;
    if (isPrecise(model, record)) {
      // The value that is stored is read only where it decides the structure.
      deep = Model.ARGUMENTS & ~(model.keyed ? 0 : model.subject);
      int result = labels.union(frame.callResult, model.op == Op.NEXT ? label : 0);
      if (result != 0) {
        collections.read(
            model,
            record,
            call.name,
            labels.visit(frame.call == null ? -1 : frame.call.line, result));
      }
    }
    // A model tells what a result depends on, not what an exception does.
    long shallow = frame.callThrew && !model.check ? ~Model.RESULT : model.peeks;
    for (int i = 0; i < call.arity; i++) {
      int operand = calls.operand(record, i);
      long bit = 1L << i & ~skipped;
      if (operand > 0 && (deep & bit) != 0) {
        pass.reach.read(operand, label, model.readsFields);
      } else if ((shallow & bit) != 0 && heap.hasState(operand)) {
        wants.wantWhole(operand, label);
      } else if (i == 1 && operand == 0 && model.statics && (deep & bit) != 0) {
        wants.wantAllFields(Heap.STATICS, label);
      }
    }
    int hidden = model.consults.isEmpty() ? 0 : pass.execution.hidden(model.consults);
    if (hidden != 0) {
      wants.wantWhole(hidden, label);
    }
  }
}
