package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.program.MethodCode;
import org.objectweb.asm.Opcodes;

/** Decides how a method that starts relates to the call in progress below it. */
final class CallMatcher {
  private final CallRecords calls;
  private final Heap heap;
  private final HiddenState hidden;

  CallMatcher(Execution execution) {
    this.calls = execution.calls;
    this.heap = execution.heap;
    this.hidden = execution.hidden;
  }

  /** Marks the call as traced if it named the method. */
  Relation relate(OpenFrame caller, MethodCode method, int self) {
    ResolvedSite site = caller.call;
    int record = caller.record;
    if (site == null || calls.isTraced(record) || site.isUserAssertion()) {
      return Relation.CALLBACK;
    }
    CallSite call = site.call();
    int receiver = calls.operand(record, 0);
    Relation relation = Relation.CALLBACK;
    // A wrapper may call the method of the same name on what it wraps.
    boolean sameReceiver =
        (site.probe.operands & 1) == 0
            ? !call.virtual || isOwn(site, method)
            : self == receiver || lacksReceiver(self, receiver) || isProxyOf(receiver, self, call);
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
      calls.markTraced(record);
    }
    return relation;
  }

  private static boolean isOwn(ResolvedSite site, MethodCode method) {
    return site.method.owner == method.owner && (method.node.access & Opcodes.ACC_PRIVATE) != 0;
  }

  /** A proxy passes a call on to its target with the same arguments, and hands back its result. */
  private boolean isProxyOf(int receiver, int self, CallSite call) {
    return receiver > 0
        && self > 0
        && heap.kind(receiver) == ObjectKind.PROXY
        && heap.type(self).internalNames().contains(call.owner);
  }

  /** A method with few probes does not record its receiver. */
  private boolean lacksReceiver(int self, int receiver) {
    return self == 0 && receiver > 0 && heap.kind(receiver) == ObjectKind.PLAIN;
  }

  /** The lambda whose body a library has called: the one it was given, or else any like it. */
  int lambdaOf(OpenFrame caller, MethodCode body) {
    ResolvedSite site = caller.call;
    int found = 0;
    int candidates = 0;
    if (site != null && !calls.isTraced(caller.record)) {
      for (int i = 1; i < site.call().arity; i++) {
        int operand = calls.operand(caller.record, i);
        Lambda lambda = heap.lambda(operand);
        if (lambda != null && lambda.runs(body)) {
          found = operand;
          candidates++;
        }
      }
    }
    return candidates == 1 ? found : hidden.declare(HiddenState.capturesOf(body));
  }

  /** The object through which a thread's outermost frame got its work and hands back its result. */
  int taskOf(MethodCode method, int self, boolean otherThread) {
    if (!otherThread) {

      return 0;
    }
    if (method.isLambdaBody()) {
      hidden.declare(HiddenState.capturesOf(method));
    }
    int task = hidden.declare(HiddenState.taskOf(method.signature));
    heap.set(task, Heap.TASK);
    if (self > 0 && !method.isLambdaBody()) {
      heap.set(self, Heap.TASK);
      heap.share(self, task);
    }
    return task;
  }
}
