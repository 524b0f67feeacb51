package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.library.ObjectKind;
import gnu.trove.list.array.TIntArrayList;
import java.util.Arrays;

/** The forward side of a call into untraced code: picks its model, and links its operands by it. */
final class LibraryEffects {
  private static final int MAX_KEY_DEPTH = 8;

  private final Execution execution;
  private final CallRecords calls;
  private final Heap heap;
  private final Models models;
  private final MethodReferences references;

  /** By model, one more than the answer of {@link #hiddenState}; 0 until the span has used it. */
  private int[] joined = new int[0];

  LibraryEffects(Execution execution) {
    this.execution = execution;
    this.calls = execution.calls;
    this.heap = execution.heap;
    this.models = execution.loaded.models;
    this.references = new MethodReferences(execution);
  }

  /**
   * Applies the model of a call that has ended, and tells whether the call was an assertion.
   *
   * @param thrown what a callback threw, if the call then ended in an exception too; otherwise 0
   */
  boolean complete(ResolvedSite site, int record, TIntArrayList exchanged, int thrown) {

    CallSite call = site.call();
    if (call.constructs) {
      calls.setOperand(record, 0, calls.result(record));
    }
    Model model = modelOf(site, call, record);
    calls.setModel(record, model.id);
    if (thrown != 0 && call.passesExceptionsOn(model)) {
      exchanged.remove(thrown);
    }
    int receiver = calls.operand(record, 0);
    int result = calls.result(record);
    switch (model.op) {
      case LAMBDA -> references.create(call, record);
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
      case STORE, REPLACE, PUT, TAKE -> written(receiver);
      case NEXT -> mark(receiver, receiver > 0 && heap.isOld(receiver) ? Heap.WRITTEN : 0);
      case IMPRECISE -> markImprecise(receiver);
      default -> {}
    }
    if (result > 0) {
      noteResult(model, call, record);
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
    if (calls.needsDefault(record, call.arity, model, heap)) {
      model = models.fallback;
    }
    if (heap.isReadByReflection() && !model.reflects && meetsReflection(call, record)) {
      model = models.reflecting(model);
    }
    for (int i = 0; model.opens && i < call.arity; i++) {
      int operand = calls.operand(record, i);
      if (operand > 0 && heap.type(operand).namesFile) {
        return models.onFiles(model);
      }
    }
    return model;
  }

  private boolean meetsReflection(CallSite call, int record) {
    for (int i = 0; i < call.arity; i++) {
      int operand = calls.operand(record, i);
      if (operand > 0 && heap.has(operand, Heap.REFLECTS)) {
        return true;
      }
    }
    return false;
  }

  private void noteResult(Model model, CallSite call, int record) {
    int receiver = calls.operand(record, 0);
    int result = calls.result(record);
    boolean unseen = calls.creates(record);
    if (call.constructs || (unseen && (model.nests || (model.shares & Model.RESULT) != 0))) {
      heap.set(result, Heap.MADE);
    }
    if (heap.kind(result) == ObjectKind.ENTRY && heap.hasState(receiver)) {
      heap.share(receiver, result);
    } else if (unseen && model.op.yieldsElement() && heap.hasState(receiver)) {
      heap.link(receiver, result, Heap.HOLDS);
    }
    for (int i = 0; model.namesHiddenState && i < model.watched.size(); i++) {
      heap.link(result, execution.hidden.declare(model.watched.get(i)), Heap.WATCHES);
    }
    if (unseen && heap.type(result).showsZone) {
      heap.link(result, execution.hidden.declare(HiddenState.ZONE), Heap.HOLDS);
    }
    // Such an iterator draws on a reader or a stream, so that advancing it changes them.
    if (heap.type(result).iterates
        && (model.isDefault() || (receiver > 0 && heap.kind(receiver) == ObjectKind.OPAQUE))) {
      markImprecise(result);
    }
    if (model.isDefault()) {
      references.compose(call, record);
    }
  }

  private void markImprecise(int operand) {
    mark(operand > 0 ? heap.group(operand) : 0, Heap.IMPRECISE);
  }

  private void written(int operand) {
    if (operand > 0 && !heap.has(operand, Heap.MADE | Heap.OLD | Heap.WRITTEN)) {
      int nested = execution.hidden.find(HiddenState.NESTED);
      if (nested != 0) {
        heap.link(nested, operand, Heap.HOLDS);
      }
    }
    mark(operand, Heap.WRITTEN);
  }

  /** Whether a key or a comparator can change, in ways that no traced code of its own tells. */
  private boolean canChange(int object, int depth) {
    if (heap.hasState(object) || depth == MAX_KEY_DEPTH) {
      return true;
    }
    for (int link = heap.firstLink(object); link != 0; link = heap.nextLink(link)) {
      if (heap.linkKind(link) != Heap.FIELD && canChange(heap.target(link), depth + 1)) {
        return true;
      }
    }
    return false;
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
    int shared = model.namesHiddenState ? hiddenState(model) : 0;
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
      if (model.reflects && (i == 0 || bit == Model.RESULT)) {
        heap.set(operand, Heap.REFLECTS);
      }
      if ((model.writes & bit) != 0 && (state || model.writesFields)) {
        written(operand);
      }
      if ((model.keys & bit) != 0 && canChange(operand, 0)) {
        markImprecise(calls.operand(record, 0));
      }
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
    if (model.id >= joined.length) {
      joined = Arrays.copyOf(joined, model.id + 1);
    }
    if (joined[model.id] == 0) {
      joined[model.id] = 1 + declare(model);
    }
    return joined[model.id] - 1;
  }

  private int declare(Model model) {
    for (int i = 0; i < model.touched.size(); i++) {
      execution.hidden.write(model.touched.get(i));
    }
    for (int i = 0; i < model.throwsOn.size(); i++) {
      execution.hidden.declare(model.throwsOn.get(i));
    }
    int last = 0;
    for (int i = 0; i < model.consulted.size(); i++) {
      last = execution.hidden.declare(model.consulted.get(i));
    }
    return model.joins ? last : 0;
  }

  private void hold(int holder, Model model, CallSite call, int record, TIntArrayList exchanged) {
    for (int i = 0; i < call.arity; i++) {
      if ((model.held & 1L << i) != 0) {
        heap.link(holder, calls.operand(record, i), Heap.HOLDS);
      }
    }
    if (model.nests) {
      heap.link(holder, execution.hidden.declare(HiddenState.NESTED), Heap.HOLDS);
    }
    if ((model.held & Model.RESULT) != 0) {
      heap.link(holder, calls.result(record), Heap.HOLDS);
    }
    for (int i = 0; i < exchanged.size(); i++) {
      heap.link(holder, exchanged.getQuick(i), Heap.HOLDS);
    }
  }
}
