package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.library.Model;
import java.util.Arrays;

/**
 * One record per executed call. An operand is 0 for null or unknown, an object's number if
 * positive, and the token of a string or box if negative.
 */
public final class CallRecords {
  /** In place of a model: traced code ran, and no model is needed. */
  private static final int TRACED = -1;

  private static final int MODEL = 0;
  private static final int RESULT = 1;
  private static final int FLAGS = 2;
  private static final int OPERANDS = 3;
  private static final int CREATES = 1;
  private static final int NULL_RECEIVER = 2;

  private int[] data = new int[1 << 10];
  private int size;

  void clear() {
    size = 0;
  }

  int open(int arity) {
    int record = size;
    size += OPERANDS + arity;
    if (size > data.length) {
      data = Arrays.copyOf(data, 2 * size);
    }
    for (int i = record; i < size; i++) {
      data[i] = 0;
    }
    return record;
  }

  void markTraced(int record) {
    data[record + MODEL] = TRACED;
  }

  void setModel(int record, int model) {
    data[record + MODEL] = model;
  }

  void setOperand(int record, int position, int value) {
    data[record + OPERANDS + position] = value;
  }

  void setResult(int record, int value, boolean created) {
    data[record + RESULT] = value;
    data[record + FLAGS] |= created ? CREATES : 0;
  }

  void markNullReceiver(int record) {
    data[record + FLAGS] |= NULL_RECEIVER;
  }

  /** Whether the method that the call named was traced. Otherwise the call has a model. */
  public boolean isTraced(int record) {
    return data[record + MODEL] == TRACED;
  }

  public int model(int record) {
    return data[record + MODEL];
  }

  /** Position 0 is the receiver, and the arguments follow. */
  public int operand(int record, int position) {
    return data[record + OPERANDS + position];
  }

  /** An operand that is a position or a length, which is stored so that it is no object. */
  public int number(int record, int position) {
    return ~operand(record, position);
  }

  public int result(int record) {
    return data[record + RESULT];
  }

  /** Whether the result did not exist, or was never seen, before the call. */
  public boolean creates(int record) {
    return (data[record + FLAGS] & CREATES) != 0;
  }

  public boolean hasNullReceiver(int record) {
    return (data[record + FLAGS] & NULL_RECEIVER) != 0;
  }

  /** Whether a call is on an imprecise collection, or is handed a reference that changes things. */
  public boolean needsDefault(int record, int arity, Model model, Heap heap) {
    if (model.check
        || model.isDefault()
        || model.op == Model.Op.ARRAYCOPY
        || model.op == Model.Op.LAMBDA) {
      return false;
    }
    for (int i = 0; i < arity && !model.transitive; i++) {
      if (operand(record, i) > 0 && heap.has(operand(record, i), Heap.MUTATOR)) {
        return true;
      }
    }
    return heap.isImprecise(operand(record, 0));
  }
}
