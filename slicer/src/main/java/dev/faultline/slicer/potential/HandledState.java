package dev.faultline.slicer.potential;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.replay.CallRecords;
import dev.faultline.slicer.replay.Events;
import gnu.trove.set.hash.TIntHashSet;

/**
 * The arrays and library state that a frame's own statements use, which are the likely targets of a
 * store that it skipped.
 */
final class HandledState {
  /** Bounds time. A frame that uses more is taken to use all arrays and library state. */
  private static final int MAX_OBJECTS = 64;

  private final PassState pass;
  private final FrameLocal<TIntHashSet> objects = new FrameLocal<>(TIntHashSet::new);

  HandledState(PassState pass) {
    this.pass = pass;
  }

  /** The label of what is live among them. */
  int liveIn(Frame frame) {
    TIntHashSet known = objects.peek(frame);
    TIntHashSet handled = known == null ? find(frame) : known;
    if (handled.size() >= MAX_OBJECTS) {
      return pass.live.locations.ofAllButFields();
    }
    int label = 0;
    for (int object : handled.toArray()) {
      label = pass.labels.union(label, pass.live.anyState(object));
    }
    return label;
  }

  private TIntHashSet find(Frame frame) {
    Events events = pass.execution.events;
    TIntHashSet found = objects.get(frame);
    int enter = events.enterOf(frame.exit());
    for (int event = frame.exit() - 1; event > enter && found.size() < MAX_OBJECTS; event--) {
      switch (events.kind(event)) {
        case Events.EXIT -> event = events.enterOf(event);
        case Events.SEGMENT -> add(events.object(event), found);
        case Events.CALL -> addCall(events.record(event), found);
        default -> {}
      }
    }
    return found;
  }

  private void addCall(int record, TIntHashSet found) {
    CallRecords calls = pass.execution.calls;
    if (!calls.isTraced(record)) {
      add(calls.operand(record, 0), found);
      for (String name : pass.execution.loaded.models.byId(calls.model(record)).touched) {
        add(pass.execution.hidden.find(name), found);
      }
    }
  }

  private void add(int object, TIntHashSet found) {
    if (pass.heap.hasState(object)) {
      found.add(object);
    }
  }
}
