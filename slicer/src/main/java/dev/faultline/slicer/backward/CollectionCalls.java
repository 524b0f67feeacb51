package dev.faultline.slicer.backward;

import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.model.Kind;
import dev.faultline.slicer.model.Model;
import dev.faultline.slicer.model.Model.Op;
import dev.faultline.slicer.replay.Calls;
import dev.faultline.slicer.replay.Heap;

/**
 * The precise models of the JDK's collections. No positions are tracked: a value that comes out
 * depends on the stores of that same value, and on the structure, which is every change but not the
 * values that the changes stored. A hash map's entry is also found by its key.
 */
final class CollectionCalls {
  private final Labels labels;
  private final Wants wants;
  private final Heap heap;
  private final Calls calls;

  CollectionCalls(Pass pass) {
    this.labels = pass.labels;
    this.wants = pass.wants;
    this.heap = pass.heap;
    this.calls = pass.execution.calls;
  }

  static boolean handles(Model model) {
    return model.op != Op.NONE && model.op.compareTo(Op.NEXT) <= 0;
  }

  private boolean isKeyed(Model model, int record) {
    boolean byKey = model.op == Op.PUT || model.op == Op.LOOKUP || model.op == Op.CONTAINS_KEY;
    return byKey && heap.isKeyed(calls.operand(record, 0), calls.operand(record, 1));
  }

  /** Who wants the change that a call made to the structure. */
  int structureWanted(Model model, int record) {
    int receiver = calls.operand(record, 0);
    return switch (model.op) {
      case NEXT -> wants.peek(receiver, Keys.CURSOR);
      case STORE, REPLACE, PUT, TAKE -> {
        int label = labels.union(wants.whole(receiver), wants.peek(receiver, Keys.STRUCTURE));
        yield isKeyed(model, record)
            ? labels.union(label, wants.peek(receiver, Keys.entry(heap, calls.operand(record, 1))))
            : label;
      }
      default -> 0;
    };
  }

  /** Who wants the value that a call stored. With {@code replaces}, a map's entry is settled. */
  int valueWanted(Model model, int record, boolean replaces) {
    if (model.subject == 0) {
      return 0;
    }
    int receiver = calls.operand(record, 0);
    int value = calls.operand(record, Long.numberOfTrailingZeros(model.subject));
    int label =
        labels.union(wants.whole(receiver), wants.peek(receiver, Keys.element(heap, value)));
    if (isKeyed(model, record)) {
      int entry = Keys.entry(heap, calls.operand(record, 1), value);
      return labels.union(
          label, replaces ? wants.take(receiver, entry) : wants.peek(receiver, entry));
    }
    // Through a view, the store may have hit any entry of a map or any cell of an array.
    return heap.kind(receiver) == Kind.HASH_MAP
        ? label
        : labels.union(label, wants.addressed(receiver));
  }

  /** Who wants an entry that this store could have hit with another key. */
  int missed(Model model, int record) {
    return model.op == Op.PUT ? wants.anyState(calls.operand(record, 0)) : 0;
  }

  /** Wants what the result of a call depends on. */
  void read(Model model, int record, String name, int label) {
    int receiver = calls.operand(record, 0);
    int result = calls.result(record);
    if (isKeyed(model, record)) {
      int key = calls.operand(record, 1);
      wants.wantPart(receiver, Keys.entry(heap, key, result), label);
      if (result == 0 || !name.equals("get")) {
        wants.wantPart(receiver, Keys.entry(heap, key), label);
      }
      return;
    }
    // What a map finds was put there; its other entries only could have taken that place.
    boolean found = result != 0 || heap.kind(receiver) == Kind.HASH_MAP;
    if (model.op != Op.LOOKUP || !found) {
      wants.wantPart(receiver, Keys.STRUCTURE, label);
    }
    if (model.op == Op.NEXT || model.op == Op.HAS_NEXT) {
      wants.wantPart(receiver, Keys.CURSOR, label);
    }
    switch (model.op) {
      case ELEMENT, TAKE, REPLACE, PUT, LOOKUP, NEXT ->
          wants.wantPart(receiver, Keys.element(heap, result), label);
      default -> {}
    }
  }
}
