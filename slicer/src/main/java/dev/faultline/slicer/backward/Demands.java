package dev.faultline.slicer.backward;

import dev.faultline.slicer.model.Kind;
import dev.faultline.slicer.replay.Cell;
import dev.faultline.slicer.replay.Heap;
import java.util.function.ObjIntConsumer;

/** Carries wanted cells across the border between two spans. */
final class Demands {
  private final Pass pass;
  private final Heap heap;
  private final Wants wants;

  Demands(Pass pass) {
    this.pass = pass;
    this.heap = pass.heap;
    this.wants = pass.wants;
  }

  boolean add(Cell cell, int label) {
    int object = cell.object() == 0 ? Heap.STATICS : pass.execution.find(cell.object());
    if (object == 0 && cell.object() != 0) {
      return false;
    }
    int key = cell.key();
    if (key == Keys.WHOLE) {
      wants.wantWhole(object, label);
    } else if (key == Keys.FIELDS) {
      wants.wantAllFields(object, label);
    } else if (Keys.isCapture(key)) {
      wants.wantField(object, key, -1, label);
    } else if (key >= 0 && heap.kind(object) != Kind.ARRAY) {
      wants.wantField(object, key, key, label);
    } else {
      wants.wantPart(object, key, label);
    }
    return true;
  }

  void forEach(ObjIntConsumer<Cell> action) {
    for (int object = 0; object < heap.size(); object++) {
      if (heap.isOld(object)) {
        export(object, action);
      }
    }
  }

  private void export(int object, ObjIntConsumer<Cell> action) {
    long global = heap.global(object);
    if (wants.whole(object) != 0 && object != Heap.STATICS) {
      action.accept(new Cell(global, Keys.WHOLE), wants.whole(object));
    }
    if (wants.allFields(object) != 0) {
      action.accept(new Cell(global, Keys.FIELDS), wants.allFields(object));
    }
    wants.forEachCell(object, (key, label) -> action.accept(new Cell(global, key), label));
    if (heap.group(object) != object) {
      wants.forEachCell(
          heap.group(object),
          (key, label) -> {
            if (Keys.isShared(key)) {
              action.accept(new Cell(global, key), label);
            }
          });
    }
  }
}
