package dev.faultline.slicer.dependence;

import dev.faultline.slicer.heap.CellKeys;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Model.Op;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.replay.CallRecords;

/**
 * The precise models of the JDK's collections. No positions are tracked: a value that comes out
 * depends on the stores of that same value, and on the structure, which is every change but not the
 * values that the changes stored. A hash map's entry is also found by its key.
 */
final class CollectionCalls {
  private final Labels labels;
  private final LiveCells live;
  private final Heap heap;
  private final CallRecords calls;

  CollectionCalls(PassState pass) {
    this.labels = pass.labels;
    this.live = pass.live;
    this.heap = pass.heap;
    this.calls = pass.execution.calls;
  }

  static boolean handles(Model model) {
    return model.op != Op.NONE && model.op.ordinal() <= Op.NEXT.ordinal();
  }

  private boolean isKeyed(Model model, int record) {
    boolean byKey = model.op == Op.PUT || model.op == Op.LOOKUP || model.op == Op.CONTAINS_KEY;
    return byKey && heap.isKeyed(calls.operand(record, 0), calls.operand(record, 1));
  }

  /** The label of the change that a call made to the structure. */
  int liveStructure(Model model, int record) {
    int receiver = calls.operand(record, 0);
    return switch (model.op) {
      case NEXT -> live.weakUpdate(receiver, CellKeys.CURSOR);
      case STORE, REPLACE, PUT, TAKE -> {
        int label =
            labels.union(live.whole(receiver), live.weakUpdate(receiver, CellKeys.STRUCTURE));
        yield isKeyed(model, record)
            ? labels.union(
                label, live.weakUpdate(receiver, CellKeys.entry(heap, calls.operand(record, 1))))
            : label;
      }
      default -> 0;
    };
  }

  /** The label of the value that a call stored. With {@code replaces}, a map's entry is settled. */
  int liveValue(Model model, int record, boolean replaces) {
    if (model.subject == 0) {
      return 0;
    }
    int receiver = calls.operand(record, 0);
    int value = calls.operand(record, Long.numberOfTrailingZeros(model.subject));
    int label =
        labels.union(
            live.whole(receiver), live.weakUpdate(receiver, CellKeys.element(heap, value)));
    if (isKeyed(model, record)) {
      int entry = CellKeys.entry(heap, calls.operand(record, 1), value);
      return labels.union(
          label, replaces ? live.strongUpdate(receiver, entry) : live.weakUpdate(receiver, entry));
    }
    // Through a view, the store may have hit any entry of a map or any cell of an array.
    return heap.kind(receiver) == ObjectKind.HASH_MAP
        ? label
        : labels.union(label, live.addressed(receiver));
  }

  /** The label of the entries that this store could have hit with another key. */
  int missed(Model model, int record) {
    return model.op == Op.PUT ? live.anyState(calls.operand(record, 0)) : 0;
  }

  /** Makes live what the result of a call depends on. */
  void read(Model model, int record, String name, int label) {
    int receiver = calls.operand(record, 0);
    int result = calls.result(record);
    if (isKeyed(model, record)) {
      int key = calls.operand(record, 1);
      live.addPart(receiver, CellKeys.entry(heap, key, result), label);
      if (result == 0 || !name.equals("get")) {
        live.addPart(receiver, CellKeys.entry(heap, key), label);
      }
      return;
    }
    // What a map finds was put there; its other entries only could have taken that place.
    boolean found = result != 0 || heap.kind(receiver) == ObjectKind.HASH_MAP;
    if (model.op != Op.LOOKUP || !found) {
      live.addPart(receiver, CellKeys.STRUCTURE, label);
    }
    if (model.op == Op.NEXT || model.op == Op.HAS_NEXT) {
      live.addPart(receiver, CellKeys.CURSOR, label);
    }
    if (model.op.yieldsElement()) {
      live.addPart(receiver, CellKeys.element(heap, result), label);
    }
  }
}
