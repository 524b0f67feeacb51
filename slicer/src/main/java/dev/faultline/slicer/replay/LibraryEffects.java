package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.library.ObjectKind;
import gnu.trove.list.array.TIntArrayList;
import java.util.Objects;

/** The forward side of a call into untraced code: picks its model, and links its operands by it. */
final class LibraryEffects {
  private final Execution execution;
  private final CallRecords calls;
  private final Heap heap;
  private final Models models;

  LibraryEffects(Execution execution) {
    this.execution = execution;
    this.calls = execution.calls;
    this.heap = execution.heap;
    this.models = execution.loaded.models;
  }

  /** Applies the model of a call that has ended, and tells whether the call was an assertion. */
  boolean complete(ResolvedSite site, int record, TIntArrayList exchanged) {
    if (calls.isTraced(record)) {
      return false;
    }
    CallSite call = site.call();
    if (call.constructs) {
      calls.setOperand(record, 0, calls.result(record));
    }
    Model model = modelOf(site, call, record);
    calls.setModel(record, model.id);
    int receiver = calls.operand(record, 0);
    int result = calls.result(record);
    switch (model.op) {
      case LAMBDA -> lambda(call, record);
      case ARRAYCOPY -> {
        int target = calls.operand(record, 3);
        execution.events.noteEffect();
        if (target > 0) {
          heap.set(target, Heap.WRITTEN);
          copy(target, calls.operand(record, 1));
        }
        return false;
      }
      case CLONE -> copy(result, calls.operand(record, Long.numberOfTrailingZeros(model.subject)));
      case STORE, REPLACE, PUT, TAKE -> mark(receiver, Heap.WRITTEN);
      case NEXT -> mark(receiver, receiver > 0 && heap.isOld(receiver) ? Heap.WRITTEN : 0);
      case OBSCURE -> mark(receiver, Heap.OBSCURE);
      default -> {}
    }
    if (result > 0 && heap.kind(result) == ObjectKind.ENTRY && heap.hasState(receiver)) {
      heap.share(receiver, result);
    }
    if (model.changesState()) {
      execution.events.noteEffect();
    }
    link(model, call, record, exchanged);
    return model.check && site.mayHoldCriteria();
  }

  private Model modelOf(ResolvedSite site, CallSite call, int record) {
    if (site.isUserAssertion()) {
      return models.userCheck();
    }
    int receiver = calls.operand(record, 0);
    Model model = call.model;
    if (receiver > 0 && !call.constructs) {
      model = call.modelFor(heap.type(receiver), models);
    } else if (receiver < 0) {
      model = models.ofValue;
    }
    if (model.check || model.transitive || model.op == Model.Op.ARRAYCOPY) {
      return model;
    }
    for (int i = 0; i < call.arity; i++) {
      int operand = calls.operand(record, i);
      if (operand > 0 && heap.has(operand, i == 0 ? Heap.MUTATOR | Heap.OBSCURE : Heap.MUTATOR)) {
        return model.op == Model.Op.LAMBDA ? model : models.fallback;
      }
    }
    return model;
  }

  private void lambda(CallSite call, int record) {
    int object = calls.result(record);
    if (object > 0) {
      heap.setLambda(object, Objects.requireNonNull(call.lambda));
      heap.set(object, call.mutator ? Heap.MUTATOR : 0);
      for (int i = 1; i < call.arity; i++) {
        int captured = calls.operand(record, i);
        if (call.mutator && heap.hasState(captured)) {
          heap.share(object, captured);
        }
        heap.link(object, captured, call.lambda.hasBody() ? Heap.FIELD : Heap.HOLDS);
      }
    }
  }

  private void copy(int target, int source) {
    if (target > 0) {
      heap.link(target, source, Heap.COPIES);
    }
  }

  private void mark(int operand, int flag) {
    if (operand > 0) {
      heap.set(operand, flag);
    }
  }

  private void link(Model model, CallSite call, int record, TIntArrayList exchanged) {
    if (model.readsFields) {
      heap.noteReflection();
    }
    int shared = hiddenState(model);
    for (int i = 0; i <= call.arity; i++) {
      long bit = i == call.arity ? Model.RESULT : 1L << i;
      int operand = i == call.arity ? calls.result(record) : calls.operand(record, i);
      if (operand <= 0) {
        if ((model.writes & bit) != 0 && model.statics && model.writesFields && i == 1) {
          heap.set(Heap.STATICS, Heap.WRITTEN);
        }
        continue;
      }
      boolean state = heap.hasState(operand) || (model.joins && (i == 0 || bit == Model.RESULT));
      heap.set(operand, (model.reads & bit) != 0 ? Heap.READ : 0);
      heap.set(
          operand, (model.writes & bit) != 0 && (state || model.writesFields) ? Heap.WRITTEN : 0);
      if ((model.shares & bit) != 0 && state && heap.kind(operand) != ObjectKind.IMMUTABLE) {
        heap.share(shared == 0 ? operand : shared, operand);
        shared = operand;
      }
      if ((model.copies & bit) != 0) {
        copy(calls.result(record), operand);
      }
      if ((model.holders & bit) != 0 && (state || heap.kind(operand) == ObjectKind.LAMBDA)) {
        hold(operand, model, call, record, exchanged);
      }
    }
    int receiver = calls.operand(record, 0);
    for (int i = 0; i < exchanged.size(); i++) {
      int object = exchanged.getQuick(i);
      heap.set(object, Heap.READ);
      if (heap.kind(object) == ObjectKind.ENTRY && heap.hasState(receiver)) {
        heap.share(receiver, object);
      } else if (model.transitive && shared != 0 && heap.hasState(object)) {
        heap.share(shared, object);
      }
    }
  }

  /** Declares the model's hidden state, and returns it if operands join it. */
  private int hiddenState(Model model) {
    if (!model.touches.isEmpty()) {
      execution.hidden.write(model.touches);
    }
    int consulted = model.consults.isEmpty() ? 0 : execution.hidden.declare(model.consults);
    return model.joins ? consulted : 0;
  }

  private void hold(int holder, Model model, CallSite call, int record, TIntArrayList exchanged) {
    for (int i = 0; i < call.arity; i++) {
      if ((model.held & 1L << i) != 0) {
        heap.link(holder, calls.operand(record, i), Heap.HOLDS);
      }
    }
    if ((model.held & Model.RESULT) != 0) {
      heap.link(holder, calls.result(record), Heap.HOLDS);
    }
    for (int i = 0; i < exchanged.size(); i++) {
      heap.link(holder, exchanged.getQuick(i), Heap.HOLDS);
    }
  }
}
