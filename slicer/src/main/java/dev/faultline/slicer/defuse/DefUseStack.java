package dev.faultline.slicer.defuse;

import dev.faultline.slicer.replay.Relation;
import org.jspecify.annotations.Nullable;

/** One thread's open frames, as far as def-use coverage needs them. Reused at each depth. */
final class DefUseStack {
  /** One frame. */
  static final class Entry {
    /** Its {@code this}, once it has touched a field of it. */
    int self;

    /** Whether it runs in a class initializer, and so for no test. */
    boolean outside;

    Watch latestCall = Watch.NOTHING;

    /** The call on a field that led to its object, if one did, and whose field that was. */
    @Nullable Watch via;

    int holder;

    private final @Nullable Entry caller;
    private @Nullable Entry callee;

    Entry(@Nullable Entry caller) {
      this.caller = caller;
    }
  }

  private Entry top = new Entry(null);

  Entry top() {
    return top;
  }

  Entry enter(Relation relation) {
    Entry caller = top;
    if (caller.callee == null) {
      caller.callee = new Entry(caller);
    }
    Entry frame = caller.callee;
    top = frame;
    Watch.Kind call = relation == Relation.DIRECT ? caller.latestCall.kind : Watch.Kind.NOTHING;
    frame.self = 0;
    frame.outside = caller.outside || relation == Relation.INITIALIZER;
    frame.latestCall = Watch.NOTHING;
    frame.via = call == Watch.Kind.CALL_ON_THIS ? caller.via : null;
    frame.holder = caller.holder;
    if (call == Watch.Kind.CALL_ON_FIELD) {
      frame.via = caller.latestCall;
      frame.holder = caller.self;
    }
    return frame;
  }

  Entry exit() {
    top = top.caller == null ? top : top.caller;
    return top;
  }
}
