package dev.faultline.slicer.replay;

import dev.faultline.slicer.code.Lambda;
import dev.faultline.slicer.code.MethodCode;
import dev.faultline.slicer.code.Role;
import dev.faultline.slicer.model.Kind;
import dev.faultline.slicer.model.Model;
import dev.faultline.slicer.model.Models;
import dev.faultline.slicer.replay.Steps.Relation;
import gnu.trove.list.array.TIntArrayList;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;

/** Decides which calls reached traced code, and links the operands of the others by their model. */
final class CallLinks {
  private final Execution execution;
  private final Calls calls;
  private final Heap heap;
  private final Models models;

  CallLinks(Execution execution) {
    this.execution = execution;
    this.calls = execution.calls;
    this.heap = execution.heap;
    this.models = execution.program.models;
  }

  /** How a method that starts during a call relates to that call. */
  Relation relate(Activation caller, MethodCode method, int self) {
    Point point = Objects.requireNonNull(caller.call);
    Point.Call call = Objects.requireNonNull(point.call);
    int record = caller.record;
    if (calls.model(record) == Calls.TRACED || (call.userCheck && isTestCode(point))) {
      return Relation.CALLBACK;
    }
    int receiver = calls.operand(record, 0);
    Relation relation = Relation.CALLBACK;
    // A wrapper may call the method of the same name on what it wraps.
    boolean sameReceiver =
        (point.site.operands & 1) == 0
            ? !call.virtual || isOwn(point, method)
            : self == receiver || isCoarse(self, receiver);
    if (call.signature.equals(method.signature)
        && call.isStatic == method.isStatic()
        && sameReceiver
        && (!call.constructs || call.owner.equals(method.owner.name))) {
      relation = Relation.DIRECT;
    } else {
      Lambda lambda = heap.lambda(receiver);
      if (lambda != null
          && lambda.method().equals(call.name)
          && lambda.runs(method)
          && !method.isConstructor()
          && (lambda.hasBody() || !heap.has(receiver, Heap.MUTATOR))) {
        relation = Relation.LAMBDA;
      }
    }
    if (relation != Relation.CALLBACK) {
      calls.markTraced(record, call.arity);
    }
    return relation;
  }

  private static boolean isOwn(Point point, MethodCode method) {
    return point.method.owner == method.owner && (method.node.access & Opcodes.ACC_PRIVATE) != 0;
  }

  /** A method with few probes does not record its receiver. */
  private boolean isCoarse(int self, int receiver) {
    return self == 0 && receiver > 0 && heap.kind(receiver) == Kind.PLAIN;
  }

  private static boolean isTestCode(Point point) {
    return point.method.owner.role != Role.PRODUCTION;
  }

  /** The lambda whose body a library has called: the one it was given, or else any like it. */
  int lambdaOf(Activation caller, MethodCode body) {
    Point point = caller.call;
    int found = 0;
    int candidates = 0;
    if (point != null && calls.model(caller.record) != Calls.TRACED) {
      for (int i = 1; i < Objects.requireNonNull(point.call).arity; i++) {
        int operand = calls.operand(caller.record, i);
        Lambda lambda = heap.lambda(operand);
        if (lambda != null && lambda.runs(body)) {
          found = operand;
          candidates++;
        }
      }
    }
    return candidates == 1 ? found : execution.addHidden(Execution.capturesOf(body));
  }

  /** The object through which a thread's outermost frame got its work and hands back its result. */
  int root(MethodCode method, int self, boolean otherThread) {
    if (!otherThread) {
      if (method.owner.role == Role.TEST && !method.node.desc.startsWith("()")) {
        execution.addHidden(Execution.parametersOf(method));
      }
      return 0;
    }
    if (method.isLambdaBody()) {
      execution.addHidden(Execution.capturesOf(method));
    }
    int task = execution.addHidden(taskOf(method.signature));
    heap.set(task, Heap.TASK);
    if (self > 0 && !method.isLambdaBody()) {
      heap.set(self, Heap.TASK);
      heap.share(self, task);
    }
    return task;
  }

  /** Names all the lambdas that run a method on other threads. */
  static String taskOf(String signature) {
    return "task " + signature;
  }

  /** A method ran without recording its operands. Its static fields are all that can be known. */
  void coarse(MethodCode method, boolean outside) {
    execution.lastEffect = execution.steps.size();
    if (!outside) {
      execution.coarse.add(method);
    }
    for (AbstractInsnNode each :
        method.isInitializer() ? method.node.instructions : new InsnList()) {
      if (each.getOpcode() == Opcodes.PUTSTATIC) {
        execution.oldCellsWritten.add(
            execution.program.code.field((FieldInsnNode) each, false).id());
      }
    }
  }

  /** Applies the model of a call that has ended, and tells whether the call was an assertion. */
  boolean complete(Point point, int record, TIntArrayList exchanged) {
    if (calls.model(record) == Calls.TRACED) {
      return false;
    }
    Point.Call call = Objects.requireNonNull(point.call);
    if (call.constructs) {
      calls.setOperand(record, 0, calls.result(record));
    }
    Model model = modelOf(point, call, record);
    calls.setModel(record, model.id);
    int receiver = calls.operand(record, 0);
    int result = calls.result(record);
    switch (model.op) {
      case LAMBDA -> lambda(call, record);
      case ARRAYCOPY -> {
        int target = calls.operand(record, 3);
        execution.lastEffect = execution.steps.size();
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
    if (result > 0 && heap.kind(result) == Kind.ENTRY && heap.hasState(receiver)) {
      heap.share(receiver, result);
    }
    if (model.changesState()) {
      execution.lastEffect = execution.steps.size();
    }
    link(model, call, record, exchanged);
    return model.check && isTestCode(point);
  }

  private Model modelOf(Point point, Point.Call call, int record) {
    if (call.userCheck && isTestCode(point)) {
      return models.userCheck();
    }
    int receiver = calls.operand(record, 0);
    Model model = call.model;
    if (receiver > 0 && !call.constructs) {
      model = execution.program.dispatch(call, heap.type(receiver));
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

  private void lambda(Point.Call call, int record) {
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

  private void link(Model model, Point.Call call, int record, TIntArrayList exchanged) {
    execution.reflective |= model.readsFields;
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
      if ((model.shares & bit) != 0 && state && heap.kind(operand) != Kind.IMMUTABLE) {
        heap.share(shared == 0 ? operand : shared, operand);
        shared = operand;
      }
      if ((model.copies & bit) != 0) {
        copy(calls.result(record), operand);
      }
      if ((model.holders & bit) != 0 && (state || heap.kind(operand) == Kind.LAMBDA)) {
        hold(operand, model, call, record, exchanged);
      }
    }
    int receiver = calls.operand(record, 0);
    for (int i = 0; i < exchanged.size(); i++) {
      int object = exchanged.getQuick(i);
      heap.set(object, Heap.READ);
      if (heap.kind(object) == Kind.ENTRY && heap.hasState(receiver)) {
        heap.share(receiver, object);
      } else if (model.transitive && shared != 0 && heap.hasState(object)) {
        heap.share(shared, object);
      }
    }
  }

  /** Declares the model's hidden state, and returns it if operands join it. */
  private int hiddenState(Model model) {
    if (!model.touches.isEmpty()) {
      heap.set(execution.addHidden(model.touches), Heap.WRITTEN);
    }
    int consulted = model.consults.isEmpty() ? 0 : execution.addHidden(model.consults);
    return model.joins ? consulted : 0;
  }

  private void hold(int holder, Model model, Point.Call call, int record, TIntArrayList exchanged) {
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
