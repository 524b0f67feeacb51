package dev.faultline.slicer.replay;

import dev.faultline.slicer.program.MethodCode;
import gnu.trove.list.array.TIntArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An open frame during the forward pass. Reused for later frames at the same depth. */
final class OpenFrame {
  @Nullable LoadedMethod loadedMethod;
  Relation relation = Relation.ROOT;
  int enter;

  /** Whether it runs in a class initializer, and so for no test. */
  boolean outside;

  /** Its latest segment, which is the one to blame for an exception; -1 after a call. */
  int lastSegment;

  /** The site of its latest segment or call. */
  int lastSite;

  @Nullable ResolvedSite call;
  int record;

  /** Its {@code this}, as far as its start or a read of a field has named it. */
  int receiver;

  /** The new object, in a constructor that has got that far. */
  int self;

  boolean failedAssertion;

  /** The exception that a callee threw during the current call; 0 if unknown. */
  int exception;

  /** The events and values of writes to {@code this} that came before it had a number. */
  final TIntArrayList earlyWrites = new TIntArrayList(0);

  /** The objects that callbacks received or returned during the current call. */
  final TIntArrayList exchanged = new TIntArrayList(0);

  final ValueLog.Cursor values = new ValueLog.Cursor();

  void open(LoadedMethod opened, Relation how, int event, boolean inInitializer) {
    loadedMethod = opened;
    relation = how;
    enter = event;
    outside = inInitializer;
    lastSegment = -1;
    lastSite = opened.firstSite;
    call = null;
    receiver = 0;
    self = 0;
    failedAssertion = false;
    earlyWrites.resetQuick();
    values.reset();
  }

  MethodCode method() {
    return Objects.requireNonNull(loadedMethod).method();
  }

  void startCall(ResolvedSite site, int callRecord) {
    call = site;
    lastSite = site.id;
    record = callRecord;
    exception = 0;
    lastSegment = -1;
    exchanged.resetQuick();
  }
}
