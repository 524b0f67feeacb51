package dev.faultline.slicer.potential;

import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Statement;
import dev.faultline.spectra.Step.Dependence;

/** With another reference, index or key, a write would have hit a live cell. */
public final class WrongPlace {
  private final Labels labels;
  private final LiveCells live;
  private final UnexecutedCode code;

  WrongPlace(PassState pass, UnexecutedCode code) {
    this.labels = pass.labels;
    this.live = pass.live;
    this.code = code;
  }

  /** Only the address is to blame, and not the value. So this includes the instance itself. */
  void write(Instance write, int known) {
    Statement statement = write.statement();
    Frame frame = write.frame;
    int label;
    if (statement.op == Statement.Op.ARRAY_WRITE) {
      int missed = write.object() == 0 ? 0 : otherCells(write.object(), known);
      code.noteFilled(frame, missed);
      label = missed(frame, missed, "array element");
    } else {
      // An object under construction cannot have been mistaken for another.
      boolean fresh = statement.onThis && frame.method().code.isConstructor();
      Field field = write.site().field();
      label = fresh ? 0 : missed(frame, live.locations.of(field.id()), field.name());
    }
    if (label != 0) {
      int onward = write.include(label);
      frame.registers.add(statement.base, onward);
      frame.registers.add(statement.arrayIndex, onward);
    }
  }

  /**
   * The readers of other cells. Those who read the whole array count if a later store hid this one
   * from them.
   */
  private int otherCells(int array, int known) {
    int whole = live.whole(array);
    return labels.union(
        live.addressed(array), whole == known || labels.covers(known, whole) ? 0 : whole);
  }

  /** The label of a store that could have hit the cells with this label. */
  public int missed(Frame frame, int label, String name) {
    int counted = code.inScope(frame, label);
    return counted == 0 ? 0 : labels.potential(counted, Dependence.WRONG_PLACE, name);
  }

  /** A call has stored into a collection. */
  public void noteStore(Frame frame, int collection) {
    code.noteFilled(frame, live.anyState(collection));
  }
}
