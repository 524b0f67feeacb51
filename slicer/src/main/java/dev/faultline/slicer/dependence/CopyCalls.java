package dev.faultline.slicer.dependence;

import dev.faultline.slicer.heap.CellKeys;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.replay.CallRecords;
import gnu.trove.list.array.TIntArrayList;

/** The calls that copy cell by cell: {@code arraycopy}, {@code clone}, and a lambda's captures. */
final class CopyCalls {
  private static final int SHORT_RANGE = 32;
  private static final String ELEMENT = "array element";

  private final PassState pass;
  private final Labels labels;
  private final LiveCells live;
  private final Heap heap;
  private final CallRecords calls;

  /** Pairs of a key and a label. */
  private final TIntArrayList moved = new TIntArrayList();

  CopyCalls(PassState pass) {
    this.pass = pass;
    this.labels = pass.labels;
    this.live = pass.live;
    this.heap = pass.heap;
    this.calls = pass.execution.calls;
  }

  /** Moves what is live in the target to the source, and returns its label. */
  int arraycopy(Instance call) {
    int record = call.record();
    int source = calls.operand(record, 1);
    int target = calls.operand(record, 3);
    int start = calls.number(record, 4);
    int length = calls.number(record, 5);
    if (source <= 0 || target <= 0 || live.anyState(target) == 0) {
      return 0;
    }
    int shift = calls.number(record, 2) - start;
    int all = visit(call, labels.union(live.whole(target), live.unaddressed(target)), ELEMENT);
    moved.resetQuick();
    if (length <= SHORT_RANGE) {
      for (int index = start; index < start + length; index++) {
        collect(target, index);
      }
    } else if (live.addressed(target) != 0) {
      live.forEachCell(
          target,
          (key, label) ->
              collect(target, key >= start && key - start < length ? key : CellKeys.FIELDS));
    }
    int label = all;
    for (int i = 0; i < moved.size(); i += 2) {
      int onward = visit(call, moved.getQuick(i + 1), ELEMENT);
      live.addPart(source, moved.getQuick(i) + shift, onward);
      label = labels.union(label, onward);
    }
    if (all != 0 && length > SHORT_RANGE) {
      live.addWhole(source, all);
    }
    for (int i = 0; all != 0 && length <= SHORT_RANGE && i < length; i++) {
      live.addPart(source, start + shift + i, all);
    }
    return label;
  }

  private void collect(int object, int key) {
    int label = live.strongUpdate(object, key);
    if (label != 0) {
      moved.add(key);
      moved.add(label);
    }
  }

  /** {@code known} is the label of the copy itself. */
  int clone(Instance call, int source, int known) {
    int copy = call.result();
    if (copy <= 0 || source <= 0) {
      return 0;
    }
    boolean array = heap.kind(copy) == ObjectKind.ARRAY;
    int all = array ? labels.union(live.whole(copy), live.unaddressed(copy)) : known;
    int label = visit(call, all, "");
    if (label != 0 && heap.hasState(source)) {
      live.addWhole(source, label);
    }
    live.addAllFields(source, live.allFields(copy));
    moved.resetQuick();
    live.forEachCell(copy, (key, unused) -> collect(copy, key >= 0 ? key : CellKeys.FIELDS));
    for (int i = 0; i < moved.size(); i += 2) {
      int key = moved.getQuick(i);
      int onward = visit(call, moved.getQuick(i + 1), array ? ELEMENT : "");
      if (array) {
        live.addPart(source, key, onward);
      } else {
        live.addField(source, key, key, onward);
      }
      label = labels.union(label, onward);
    }
    return label;
  }

  /** A lambda's creation writes each captured value like a field. */
  int capture(Instance call, Lambda lambda, int known) {
    int[] arguments = call.statement().arguments;
    int object = call.result();
    int label = 0;
    boolean body = lambda.hasBody();
    int any =
        body && arguments.length > 0
            ? pass.execution.hidden.find(HiddenState.capturesOf(lambda))
            : 0;
    for (int i = 0; i < arguments.length; i++) {
      int captured = body ? 0 : known;
      if (object > 0) {
        captured = labels.union(captured, live.updateField(object, CellKeys.capture(i)));
      }
      if (any != 0) {
        captured = labels.union(captured, live.weakUpdate(any, CellKeys.capture(i)));
      }
      int onward = visit(call, captured, "captured value");
      call.frame.registers.add(arguments[i], onward);
      label = labels.union(label, onward);
    }
    return label;
  }

  private int visit(Instance call, int label, String detail) {
    return label == 0 ? 0 : call.visit(labels.data(label, detail));
  }
}
