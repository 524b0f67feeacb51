package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.heap.CellKeys;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.instance.Phase;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.replay.Execution;
import gnu.trove.map.hash.TIntIntHashMap;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/** Carries live cells across the border between two spans. */
public final class SpanBorder {
  /** Bounds time. Past it, a group's state is read whole, which errs large. */
  private static final int MAX_SHARED_CELLS = 1 << 13;

  private final PassState state;
  private final Execution execution;
  private final Heap heap;
  private final LiveCells live;

  public SpanBorder(BackwardPass pass) {
    this.state = pass.state;
    this.execution = pass.state.execution;
    this.heap = pass.state.heap;
    this.live = pass.state.live;
  }

  /** Makes a cell live at the end of the span. False if the span never met its object. */
  public boolean addLiveOut(Cell cell, int label) {
    if (cell.isAwaited()) {
      live.awaited.add(cell.key(), label, true);
      return true;
    }
    int object = cell.object() == 0 ? Heap.STATICS : execution.find(cell.object());
    if (object == 0 && cell.object() != 0) {
      return false;
    }
    int key = cell.key();
    if (key == CellKeys.WHOLE) {
      live.addWhole(object, label);
    } else if (key == CellKeys.FIELDS) {
      live.addAllFields(object, label);
    } else if (CellKeys.isCapture(key)) {
      live.addField(object, key, -1, label);
    } else if (key >= 0 && heap.kind(object) != ObjectKind.ARRAY) {
      live.addField(object, key, key, label);
    } else {
      live.addPart(object, key, label);
    }
    return true;
  }

  /** After the pass: the cells that are live at the start of the span. */
  public void forEachLiveIn(ObjIntConsumer<Cell> action) {
    BitSet crowded = crowdedGroups();
    for (int object = 0; object < heap.size(); object++) {
      if (heap.isOld(object)) {
        export(object, crowded.get(heap.group(object)), action);
      }
    }
  }

  /** Receives what to ask of the span at a position, and for whom. */
  interface Request {
    void ask(int position, Cell cell, int label);
  }

  /**
   * After the pass: the earlier spans that could have changed a field or hidden state which is live
   * for a failure, and did not; see {@link SkippedWrites}. Only the test and its fixtures ask. If
   * earlier tests did too, each span that is found would lead to more.
   */
  void forEachSkippedWrite(WriteHistory history, int position, Request request) {
    if (state.phase == Phase.EARLIER_TEST || !state.servesFailure) {
      return;
    }
    Labels labels = state.labels;
    Map<Integer, Integer> writers = new HashMap<>();
    TIntIntHashMap readers = new TIntIntHashMap();
    forEachLiveField(
        (field, cell, label) -> {
          int failed =
              state.phase == Phase.TEST
                  ? labels.relevantToFailures(label)
                  : labels.ofFailures(label);
          if (failed != 0) {
            writers.merge(field, history.lastWriter(cell, position), Math::min);
            readers.put(field, labels.union(readers.get(field), failed));
          }
        });
    history.forEachSkippedWrite(
        writers, position, (cell, span) -> request.ask(span, cell, readers.get(cell.key())));
  }

  private interface FieldVisitor {
    void accept(int field, Cell cell, int label);
  }

  /** The fields that are live at the start of the span, with hidden state as if it were a field. */
  private void forEachLiveField(FieldVisitor visitor) {
    forEachLiveIn(
        (cell, label) -> {
          if (cell.isField()) {
            visitor.accept(cell.key(), cell, label);
          }
        });
    execution.hidden.forEach(
        (name, object) -> {
          if (heap.isOld(object) && live.whole(object) != 0) {
            visitor.accept(
                execution.loaded.code.hiddenField(name).id(),
                cell(object, CellKeys.WHOLE),
                live.whole(object));
          }
        });
  }

  /** After the pass: the live fields of objects that the span met, but did not see being made. */
  void forEachFieldOfUnknownOrigin(ObjIntConsumer<Cell> action) {
    for (int object = 1; object < heap.size(); object++) {
      if (!heap.isOld(object) && heap.kind(object) != ObjectKind.ARRAY) {
        long global = heap.global(object);
        live.forEachCell(
            object,
            (key, label) -> {
              if (key >= 0) {
                action.accept(new Cell(global, key), label);
              }
            });
      }
    }
  }

  /** Per group, whether its shared cells are too many to be named for each of its old members. */
  private BitSet crowdedGroups() {
    int[] members = new int[heap.size()];
    for (int object = 0; object < heap.size(); object++) {
      members[heap.group(object)] += heap.isOld(object) ? 1 : 0;
    }
    BitSet crowded = new BitSet();
    for (int group = 0; group < members.length; group++) {
      if (members[group] > 1 && (long) members[group] * live.parts(group) > MAX_SHARED_CELLS) {
        crowded.set(group);
      }
    }
    return crowded;
  }

  private void export(int object, boolean crowded, ObjIntConsumer<Cell> action) {
    int whole = crowded ? live.anyState(object) : live.whole(object);
    if (whole != 0 && object != Heap.STATICS) {
      action.accept(cell(object, CellKeys.WHOLE), whole);
    }
    if (live.allFields(object) != 0) {
      action.accept(cell(object, CellKeys.FIELDS), live.allFields(object));
    }
    live.forEachCell(
        object,
        (key, label) -> {
          if (!crowded || !CellKeys.isShared(key)) {
            action.accept(cell(object, key), label);
          }
        });
    if (crowded) {
      action.accept(cell(object, CellKeys.STRUCTURE), whole);
    } else if (heap.group(object) != object) {
      live.forEachCell(
          heap.group(object),
          (key, label) -> {
            if (CellKeys.isShared(key)) {
              action.accept(cell(object, key), label);
            }
          });
    }
  }

  private Cell cell(int object, int key) {
    boolean field = key >= 0 && heap.kind(object) != ObjectKind.ARRAY;
    return new Cell(heap.global(object), key, field ? key : heap.type(object).location);
  }
}
