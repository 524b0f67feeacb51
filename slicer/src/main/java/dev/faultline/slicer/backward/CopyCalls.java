package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.Lambda;
import dev.faultline.slicer.code.Statement;
import dev.faultline.slicer.label.Dependence;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.model.Kind;
import dev.faultline.slicer.replay.Calls;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.Heap;
import gnu.trove.list.array.TIntArrayList;

/** The calls that copy cell by cell: {@code arraycopy}, {@code clone}, and a lambda's captures. */
final class CopyCalls {
  private static final int SHORT_RANGE = 32;
  private static final String ELEMENT = "array element";

  private final Pass pass;
  private final Labels labels;
  private final Wants wants;
  private final Heap heap;
  private final Calls calls;

  /** Pairs of a key and a label. */
  private final TIntArrayList moved = new TIntArrayList();

  CopyCalls(Pass pass) {
    this.pass = pass;
    this.labels = pass.labels;
    this.wants = pass.wants;
    this.heap = pass.heap;
    this.calls = pass.execution.calls;
  }

  /** Moves what is wanted of the target to the source, and returns who wanted it. */
  int arraycopy(Statement call, int record) {
    int source = calls.operand(record, 1);
    int target = calls.operand(record, 3);
    int start = calls.number(record, 4);
    int length = calls.number(record, 5);
    if (source <= 0 || target <= 0 || wants.anyState(target) == 0) {
      return 0;
    }
    int shift = calls.number(record, 2) - start;
    int all = visit(call, labels.union(wants.whole(target), wants.unaddressed(target)), ELEMENT);
    moved.resetQuick();
    if (length <= SHORT_RANGE) {
      for (int index = start; index < start + length; index++) {
        collect(target, index);
      }
    } else if (wants.addressed(target) != 0) {
      wants.forEachCell(
          target,
          (key, label) ->
              collect(target, key >= start && key - start < length ? key : Keys.FIELDS));
    }
    int label = all;
    for (int i = 0; i < moved.size(); i += 2) {
      int onward = visit(call, moved.getQuick(i + 1), ELEMENT);
      wants.wantPart(source, moved.getQuick(i) + shift, onward);
      label = labels.union(label, onward);
    }
    if (all != 0 && length > SHORT_RANGE) {
      wants.wantWhole(source, all);
    }
    for (int i = 0; all != 0 && length <= SHORT_RANGE && i < length; i++) {
      wants.wantPart(source, start + shift + i, all);
    }
    return label;
  }

  private void collect(int object, int key) {
    int label = wants.take(object, key);
    if (label != 0) {
      moved.add(key);
      moved.add(label);
    }
  }

  /** {@code wanted} is who wants the copy itself. */
  int clone(Statement call, int copy, int source, int wanted) {
    if (copy <= 0 || source <= 0) {
      return 0;
    }
    boolean array = heap.kind(copy) == Kind.ARRAY;
    int all = array ? labels.union(wants.whole(copy), wants.unaddressed(copy)) : wanted;
    int label = visit(call, all, "");
    if (label != 0 && heap.hasState(source)) {
      wants.wantWhole(source, label);
    }
    wants.wantAllFields(source, wants.allFields(copy));
    moved.resetQuick();
    wants.forEachCell(copy, (key, unused) -> collect(copy, key >= 0 ? key : Keys.FIELDS));
    for (int i = 0; i < moved.size(); i += 2) {
      int key = moved.getQuick(i);
      int onward = visit(call, moved.getQuick(i + 1), array ? ELEMENT : "");
      if (array) {
        wants.wantPart(source, key, onward);
      } else {
        wants.wantField(source, key, key, onward);
      }
      label = labels.union(label, onward);
    }
    return label;
  }

  /** A lambda's creation writes each captured value like a field. */
  int capture(Frame frame, Statement call, Lambda lambda, int object, int wanted) {
    int label = 0;
    boolean body = lambda.hasBody();
    int any =
        body && call.arguments.length > 0 ? pass.execution.hidden(Execution.capturesOf(lambda)) : 0;
    for (int i = 0; i < call.arguments.length; i++) {
      int captured = body ? 0 : wanted;
      if (object > 0) {
        captured = labels.union(captured, wants.takeField(object, Keys.capture(i)));
      }
      if (any != 0) {
        captured = labels.union(captured, wants.peek(any, Keys.capture(i)));
      }
      int onward = visit(call, captured, "captured value");
      frame.want(call.arguments[i], onward, labels);
      label = labels.union(label, onward);
    }
    return label;
  }

  private int visit(Statement call, int label, String detail) {
    return label == 0 ? 0 : labels.visit(call.line, labels.through(label, Dependence.DATA, detail));
  }
}
