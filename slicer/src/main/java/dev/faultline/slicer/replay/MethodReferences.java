package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.Lambda;
import java.util.Objects;

/**
 * Links a lambda to what it captures. No call is traced when a reference to an untraced method
 * runs, so the reference itself stands for that method's effects.
 */
final class MethodReferences {
  private final CallRecords calls;
  private final Heap heap;
  private final HiddenState hidden;

  MethodReferences(Execution execution) {
    this.calls = execution.calls;
    this.heap = execution.heap;
    this.hidden = execution.hidden;
  }

  void create(CallSite call, int record) {
    int object = calls.result(record);
    if (object <= 0) {
      return;
    }
    Lambda lambda = Objects.requireNonNull(call.lambda);
    heap.setLambda(object, lambda);
    Model model = call.referenced;
    boolean mutator = model != null && (mutates(lambda, model) || isHandedMutator(call, record));
    heap.set(object, mutator ? Heap.MUTATOR : 0);
    for (int i = 1; i < call.arity; i++) {
      int captured = calls.operand(record, i);
      if (mutator && heap.hasState(captured)) {
        heap.share(object, captured);
      }
      heap.link(object, captured, lambda.hasBody() ? Heap.FIELD : Heap.HOLDS);
    }
    if (model != null && !model.check) {
      if (!model.isDefault()) {
        model.consulted.forEach(name -> heap.link(object, hidden.declare(name), Heap.HOLDS));
      }
      model.touched.forEach(name -> heap.share(object, hidden.declare(name)));
    }
  }

  private static boolean mutates(Lambda lambda, Model model) {
    if (lambda.signature().startsWith("<init>")) {
      return model.isDefault() && !lambda.signature().startsWith("<init>()");
    }
    return model.changesState() && model.op != Model.Op.CLONE;
  }

  /** A function, a stream or a collector that is made from a mutator is one too. */
  void compose(CallSite call, int record) {
    int result = calls.result(record);
    ObjectKind kind = heap.kind(result);
    if ((kind == ObjectKind.LAMBDA || kind == ObjectKind.OPAQUE) && isHandedMutator(call, record)) {
      heap.set(result, Heap.MUTATOR);
    }
  }

  private boolean isHandedMutator(CallSite call, int record) {
    for (int i = 0; i < call.arity; i++) {
      int operand = calls.operand(record, i);
      if (operand > 0 && heap.has(operand, Heap.MUTATOR)) {
        return true;
      }
    }
    return false;
  }
}
