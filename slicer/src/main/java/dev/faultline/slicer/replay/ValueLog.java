package dev.faultline.slicer.replay;

import dev.faultline.trace.Site;
import dev.faultline.trace.ValueTag;
import gnu.trove.list.array.TByteArrayList;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.list.array.TLongArrayList;
import gnu.trove.map.hash.TIntIntHashMap;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The values of one span, by the event whose instructions had them. A value may come before its
 * event or after it: a segment's probe stands before its last instruction, or is left out.
 */
public final class ValueLog {
  private static final ValueTag[] TAGS = ValueTag.values();

  /** Per entry: its instruction and slot, its tag, its bits, and the event's next entry. */
  private final TIntArrayList places = new TIntArrayList(new int[1]);

  private final TByteArrayList tags = new TByteArrayList(new byte[1]);
  private final TLongArrayList bits = new TLongArrayList(new long[1]);
  private final TIntArrayList next = new TIntArrayList(new int[1]);

  private int[] firstOfEvent = new int[1 << 10];
  private final TIntIntHashMap eventOfCall = new TIntIntHashMap();
  private final Events events;

  /** What a frame keeps between its values and its events. */
  static final class Cursor {
    /** The entries whose event is yet to come. */
    final TIntArrayList waiting = new TIntArrayList(0);

    int event;

    /** The last instruction of that event, whose values follow it; -1 if none can. */
    int instruction;

    void reset() {
      waiting.resetQuick();
      instruction = -1;
    }
  }

  ValueLog(Events events) {
    this.events = events;
  }

  /** Takes the operands of a value's event; see {@link ValueTag}. */
  void add(OperandQueue operands, OpenFrame frame, CallStack stack) {
    int place = operands.removeLast();
    int low = operands.removeLast();
    long value = Integer.toUnsignedLong(low) >>> ValueTag.TAG_BITS;
    if ((low & ValueTag.WIDE) != 0) {
      value |= (operands.removeLast() | (long) operands.removeLast() << 31) << ValueTag.LOW_BITS;
    }
    int entry = places.size();
    places.add(place);
    tags.add((byte) (low & ValueTag.WIDE - 1));
    bits.add(value);
    next.add(0);
    int instruction = place >>> ValueTag.SLOT_BITS;
    Cursor cursor = frame.values;
    if (tag(entry) == ValueTag.INPUT) {
      // What a library reads before a callback is its own call's input.
      OpenFrame calling =
          frame.call == null && frame.relation == Relation.CALLBACK ? stack.caller() : frame;
      if (calling.call != null) {
        attach(entry, calling.values.event);
      }
    } else if (instruction == ValueTag.ENTRY) {
      attach(entry, frame.enter);
    } else if (instruction == cursor.instruction
        && cursor.waiting.isEmpty()
        && find(cursor.event, place) == 0) {
      attach(entry, cursor.event);
    } else {
      cursor.waiting.add(entry);
    }
  }

  /** The frame has a new segment or call, which is the latest event. */
  void claim(OpenFrame frame, Site site) {
    Cursor cursor = frame.values;
    cursor.event = events.size() - 1;
    cursor.instruction = site.kind == Site.Kind.LINK ? -1 : site.last;
    if (site.kind == Site.Kind.CALL) {
      eventOfCall.put(events.record(cursor.event), cursor.event);
    }
    int kept = 0;
    for (int i = 0; i < cursor.waiting.size(); i++) {
      int entry = cursor.waiting.getQuick(i);
      int instruction = places.getQuick(entry) >>> ValueTag.SLOT_BITS;
      if (instruction >= site.first && instruction <= site.last) {
        attach(entry, cursor.event);
      } else {
        cursor.waiting.setQuick(kept++, entry);
      }
    }
    cursor.waiting.remove(kept, cursor.waiting.size() - kept);
  }

  private void attach(int entry, int event) {
    if (event >= firstOfEvent.length) {
      firstOfEvent = Arrays.copyOf(firstOfEvent, 2 * event);
    }
    next.setQuick(entry, firstOfEvent[event]);
    firstOfEvent[event] = entry;
  }

  private int first(int event) {
    int own = events.kind(event) == Events.RETURNED ? eventOfCall.get(events.record(event)) : event;
    return own < firstOfEvent.length ? firstOfEvent[own] : 0;
  }

  private int find(int event, int place) {
    int entry = first(event);
    while (entry != 0 && (places.getQuick(entry) != place || tag(entry) == ValueTag.INPUT)) {
      entry = next.getQuick(entry);
    }
    return entry;
  }

  /** The entry of one of an instruction's values in an event; 0 if there is none. */
  public int find(int event, int instruction, int slot) {
    return find(event, instruction << ValueTag.SLOT_BITS | slot);
  }

  /** The numbers of the inputs that a call had. */
  public void forEachInput(int event, IntConsumer action) {
    for (int entry = first(event); entry != 0; entry = next.getQuick(entry)) {
      if (tag(entry) == ValueTag.INPUT) {
        action.accept((int) bits(entry));
      }
    }
  }

  public ValueTag tag(int entry) {
    return TAGS[tags.getQuick(entry)];
  }

  public long bits(int entry) {
    return bits.getQuick(entry);
  }
}
