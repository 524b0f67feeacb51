package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.Statement;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Steps.Relation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A frame as the backward pass sees it: opened at its exit, and closed at its entry. */
final class Frame {
  final @Nullable Frame caller;
  @Nullable Frame callee;
  Plan plan;
  Relation relation = Relation.ROOT;

  /** Whether it runs in a class initializer. */
  boolean outside;

  /** Who wants each register's value. */
  int[] registers = new int[0];

  /** The statement that ran after the one at hand; -1 if unknown. */
  int following;

  /** Who wants the returned value. A coarse frame keeps its one label here. */
  int result;

  /** Who wants the throw that the pass is about to meet. */
  int thrown;

  /** Whether that throw is a criterion, and if so, whether it held. */
  @Nullable Boolean thrownHeld;

  /** Labels that every branch and returned value gets: here and below, and here alone. */
  int forced;

  int forcedHere;

  /** The label of a failure that a try block should have prevented by throwing. */
  int missing;

  boolean inGuardedCode;

  /** Who wants other parts of the arrays and collections that it has been seen to write. */
  int filled;

  // The call in progress.
  @Nullable Statement call;
  int record;
  int callLabel;
  int callResult;
  int callThrown;
  int callForced;
  boolean callThrew;

  /** Who wants what the untraced callee passed to its callbacks. */
  int callbackLabel;

  boolean ignoresText;

  /**
   * Wanted statements that still look for the branch that controls them, as pairs of post-dominator
   * depth and label. They all post-dominate the statement at hand, so depths rise towards the top.
   */
  private int[] control = new int[8];

  private int controlEnd;

  Frame(@Nullable Frame caller, Plan plan) {
    this.caller = caller;
    this.plan = plan;
  }

  void open(Plan opened, Relation how) {
    plan = opened;
    relation = how;
    outside = how == Relation.INITIALIZER || (caller != null && caller.outside);
    int count = opened.body.registers;
    if (registers.length < count) {
      registers = new int[count + 8];
    } else {
      Arrays.fill(registers, 0, count, 0);
    }
    following = -1;
    result = 0;
    thrown = 0;
    thrownHeld = null;
    forced = 0;
    forcedHere = 0;
    missing = 0;
    filled = 0;
    inGuardedCode = false;
    controlEnd = 0;
    endCall();
  }

  void endCall() {
    call = null;
    callLabel = 0;
    callResult = 0;
    callThrown = 0;
    callForced = 0;
    callbackLabel = 0;
    ignoresText = false;
  }

  void want(int register, int label, Labels labels) {
    if (register != Statement.NONE) {
      registers[register] = labels.union(registers[register], label);
    }
  }

  void want(int[] wanted, int label, Labels labels) {
    for (int register : wanted) {
      registers[register] = labels.union(registers[register], label);
    }
  }

  void pushControl(int depth, int label, Labels labels) {
    if (controlEnd > 0 && control[controlEnd - 2] >= depth) {
      control[controlEnd - 1] = labels.union(control[controlEnd - 1], label);
    } else {
      if (controlEnd == control.length) {
        control = Arrays.copyOf(control, 2 * controlEnd);
      }
      control[controlEnd++] = depth;
      control[controlEnd++] = label;
    }
  }

  /** Takes the labels of the statements that lie deeper, and so do not post-dominate this depth. */
  int popControl(int depth, Labels labels) {
    int label = 0;
    while (controlEnd > 0 && control[controlEnd - 2] > depth) {
      label = labels.union(label, control[controlEnd - 1]);
      controlEnd -= 2;
    }
    return label;
  }
}
