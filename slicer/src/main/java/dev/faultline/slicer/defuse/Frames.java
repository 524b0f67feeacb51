package dev.faultline.slicer.defuse;

import dev.faultline.slicer.replay.Steps;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's open frames, as far as def-use coverage needs them. Reused at each depth. */
final class Frames {
  /** One frame. */
  static final class Frame {
    /** Its {@code this}, once it has touched a field of it. */
    int self;

    /** Whether it runs in a class initializer, and so for no test. */
    boolean outside;

    Watch latestCall = Watch.NOTHING;

    /** The call on a field that led to its object, if one did, and whose field that was. */
    @Nullable Watch via;

    int holder;
  }

  private final List<Frame> frames = new ArrayList<>(List.of(new Frame()));
  private int depth;

  Frame top() {
    return frames.get(depth);
  }

  Frame enter(int relation) {
    Frame caller = top();
    if (++depth == frames.size()) {
      frames.add(new Frame());
    }
    Frame frame = top();
    Watch.Kind call =
        relation == Steps.Relation.DIRECT.ordinal() ? caller.latestCall.kind : Watch.Kind.NOTHING;
    frame.self = 0;
    frame.outside = caller.outside || relation == Steps.Relation.INITIALIZER.ordinal();
    frame.latestCall = Watch.NOTHING;
    frame.via = call == Watch.Kind.CALL_ON_THIS ? caller.via : null;
    frame.holder = caller.holder;
    if (call == Watch.Kind.CALL_ON_FIELD) {
      frame.via = caller.latestCall;
      frame.holder = caller.self;
    }
    return frame;
  }

  Frame exit() {
    depth = Math.max(0, depth - 1);
    return top();
  }
}
