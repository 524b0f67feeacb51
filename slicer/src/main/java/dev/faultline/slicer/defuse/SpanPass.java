package dev.faultline.slicer.defuse;

import dev.faultline.slicer.heap.Cell;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.Verdict;
import gnu.trove.map.hash.TIntObjectHashMap;
import gnu.trove.set.hash.TLongHashSet;
import java.util.BitSet;
import java.util.Map;

/**
 * One forward pass over a span's events, which pairs each read with the last write of its place.
 */
final class SpanPass {
  /** Stands for a write that came before the span and is not remembered. */
  static final int UNKNOWN = 0;

  /** A write that outlasts its span. The holder is named as all spans name it. */
  record Lasting(int own, int behind, long holder) {}

  /** Bounds memory. Past it, fewer pairs are seen across spans. */
  private static final int MAX_LASTING = 1 << 20;

  final TLongHashSet inTest = new TLongHashSet();
  final TLongHashSet outside = new TLongHashSet();
  final BitSet endsRun = new BitSet();

  private final Watches watches;
  private final Map<Cell, Lasting> lasting;
  private final Execution execution;
  private final Heap heap;
  private final Events events;
  private final boolean betweenTests;
  private final LastWrites writes;

  /** Loops meet the same pair again and again, and this spares most of them the sets above. */
  private final long[] recent = new long[256];

  SpanPass(Execution execution, Watches watches, Map<Cell, Lasting> lasting) {
    this.execution = execution;
    this.watches = watches;
    this.lasting = lasting;
    heap = execution.heap;
    events = execution.events;
    betweenTests = execution.span.verdict == Verdict.OUTSIDE;
    writes = new LastWrites(heap.size());
  }

  void run() {
    TIntObjectHashMap<DefUseStack> threads = new TIntObjectHashMap<>();
    DefUseStack frames = new DefUseStack();
    threads.put(0, frames);
    DefUseStack.Entry frame = frames.top();
    for (int event = 0, size = events.size(); event < size; event++) {
      switch (events.kind(event)) {
        case Events.SEGMENT -> {
          if (events.object(event) != 0) {
            access(watches.at(events.site(event)), event, frame);
          }
        }
        case Events.CALL -> frame.latestCall = watches.at(events.site(event));
        case Events.ENTER -> frame = frames.enter(events.relation(event));
        case Events.EXIT -> frame = frames.exit();
        case Events.THREAD -> {
          int thread = threadAfter(event);
          threads.putIfAbsent(thread, new DefUseStack());
          frames = threads.get(thread);
          frame = frames.top();
        }
        default -> {}
      }
    }
    keepLastingWrites();
  }

  /** A switch names the thread before it, so the next switch names the one after. */
  private int threadAfter(int event) {
    for (int next = event + 1; next < events.size(); next++) {
      if (events.kind(next) == Events.THREAD) {
        return events.threadBefore(next);
      }
    }
    return 0;
  }

  private void access(Watch watch, int event, DefUseStack.Entry frame) {
    if (watch.kind == Watch.Kind.NOTHING) {
      return;
    }
    int object = events.object(event);
    int behind = watch.behind;
    int holder = frame.self;
    if (watch.own != 0) {
      frame.self = object;
      behind = frame.via == null ? 0 : watches.seenFrom(frame.via, watch);
      holder = frame.holder;
    }
    if (watch.field == null) {
      cell(watch, event, frame);
    } else if (watch.kind == Watch.Kind.FIELD_WRITE) {
      endsRun.set(watch.own);
      endsRun.set(behind);
      boolean shared = betweenTests || frame.outside || heap.isOld(object);
      writes.write(object, watch.field.id(), watch.own, behind, holder, shared);
    } else {
      read(object, watch.field.id(), watch.own, behind, holder, frame);
    }
  }

  private void read(
      int object, int field, int own, int behind, int holder, DefUseStack.Entry frame) {
    int entry = writes.find(object, field);
    if (entry == 0 && heap.isOld(object)) {
      // Entered as a write, so that the next read finds it at once.
      Lasting earlier = lasting.get(new Cell(heap.global(object), field));
      if (earlier == null) {
        writes.write(object, field, -1, -1, -1, false);
      } else {
        writes.write(
            object,
            field,
            earlier.own(),
            earlier.behind(),
            execution.find(earlier.holder()),
            false);
      }
      entry = writes.find(object, field);
    }
    int[] entries = writes.entries;
    see(entries[entry + LastWrites.OWN], own, frame);
    int writer = entries[entry + LastWrites.HOLDER];
    see(writer == holder || writer < 0 ? entries[entry + LastWrites.BEHIND] : 0, behind, frame);
  }

  private void cell(Watch watch, int event, DefUseStack.Entry frame) {
    int array = events.object(event);
    int index = events.arrayIndex(event);
    if (index < 0 || events.threw(event)) {
      return;
    }
    if (watch.kind == Watch.Kind.CELL_WRITE) {
      endsRun.set(watch.behind);
      writes.writeCell(array, index, watch.behind, frame.self);
    } else {
      int write = writes.cell(array, index, frame.self);
      see(write == 0 && heap.isOld(array) ? -1 : write, watch.behind, frame);
    }
  }

  /** A write of 0 is none that pairs, and one below that is from before the span. */
  private void see(int write, int read, DefUseStack.Entry frame) {
    long mark = Pair.key(write, frame.outside ? ~read : read);
    int slot = (31 * write + read) & (recent.length - 1);
    if (read != 0 && recent[slot] != mark) {
      recent[slot] = mark;
      endsRun.set(read);
      if (write != 0) {
        (betweenTests || frame.outside ? outside : inTest)
            .add(Pair.key(Math.max(UNKNOWN, write), read));
      }
    }
  }

  private void keepLastingWrites() {
    int[] entries = writes.entries;
    for (int object = 1; object < heap.size(); object++) {
      for (int entry = writes.first(object); entry != 0; entry = writes.next(entry)) {
        if (entries[entry + LastWrites.LASTING] != 0) {
          Cell cell = new Cell(heap.global(object), entries[entry + LastWrites.FIELD]);
          if (lasting.size() < MAX_LASTING || lasting.containsKey(cell)) {
            lasting.put(
                cell,
                new Lasting(
                    entries[entry + LastWrites.OWN],
                    entries[entry + LastWrites.BEHIND],
                    heap.global(entries[entry + LastWrites.HOLDER])));
          }
        }
      }
    }
  }
}
