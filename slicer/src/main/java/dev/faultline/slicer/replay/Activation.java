package dev.faultline.slicer.replay;

import dev.faultline.slicer.replay.Steps.Relation;
import gnu.trove.list.array.TIntArrayList;
import org.jspecify.annotations.Nullable;

/** An open frame during the forward pass. Reused for later frames at the same depth. */
final class Activation {
  @Nullable Routine routine;
  Relation relation = Relation.ROOT;
  int enterStep;

  /** Whether it runs in a class initializer, and so for no test. */
  boolean outside;

  /** Its latest segment, which is the one to blame for an exception; -1 after a call. */
  int lastSegment;

  @Nullable Point call;
  int record;

  /** Its {@code this}, as far as its start or a read of a field has named it. */
  int receiver;

  /** The new object, in a constructor that has got that far. */
  int self;

  boolean failedAssertion;

  /** The steps and values of writes to {@code this} that came before it had a number. */
  final TIntArrayList earlyWrites = new TIntArrayList(0);

  /** The objects that callbacks received or returned during the current call. */
  final TIntArrayList exchanged = new TIntArrayList(0);

  void open(Routine opened, Relation how, int step, boolean inInitializer) {
    routine = opened;
    relation = how;
    enterStep = step;
    outside = inInitializer;
    lastSegment = -1;
    call = null;
    receiver = 0;
    self = 0;
    failedAssertion = false;
    earlyWrites.resetQuick();
  }
}
