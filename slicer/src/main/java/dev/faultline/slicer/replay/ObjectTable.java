package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.ObjectType;
import dev.faultline.trace.Decoder;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntLongHashMap;
import java.util.Arrays;

/** The objects that a span declares. Each enters the heap when an event first names it. */
public final class ObjectTable {
  private final LoadedCode loaded;
  private final Heap heap;
  private final long spanBits;
  private final TIntArrayList types = new TIntArrayList();
  private final TIntLongHashMap origins = new TIntLongHashMap();
  private final int[] numbers;
  private ObjectType[] typeCache = new ObjectType[64];

  ObjectTable(RecordedSpan span, LoadedCode loaded, Heap heap) throws TraceException {
    this.loaded = loaded;
    this.heap = heap;
    this.spanBits = (long) span.id << 32;
    types.add(0);
    for (byte[] chunk : span.objects) {
      Decoder in = new Decoder(chunk);
      while (in.hasMore()) {
        int declaration = in.below(2 * TraceFormat.MAX_OBJECTS);
        if ((declaration & 1) != 0) {
          long firstSpan = in.below(Integer.MAX_VALUE);
          origins.put(types.size(), firstSpan << 32 | in.below(Integer.MAX_VALUE));
        }
        types.add(declaration);
      }
    }
    numbers = new int[types.size()];
  }

  /** Turns a recorded value into an operand; see {@link CallRecords}. */
  int operand(int value) {
    int local = value >>> 1;
    if ((value & 1) != 0) {
      return ~local;
    }
    // A thread that raced with the end of the previous span may bring a number from there.
    if (local == 0 || local >= numbers.length) {
      return 0;
    }
    int number = numbers[local];
    return number != 0 ? number : enter(local);
  }

  private int enter(int local) {
    int declaration = types.getQuick(local);
    ObjectType type = type(declaration >>> 1);
    long origin = (declaration & 1) == 0 ? 0 : origins.get(local);
    if (origin == 0) {
      numbers[local] = heap.add(type, spanBits | local, false);
    } else if (isOwn(origin) && (int) origin < local) {
      // Tests that run in parallel take an object from each other.
      numbers[local] = operand((int) origin << 1);
    } else {
      numbers[local] = heap.old(type, origin);
    }
    return numbers[local];
  }

  /** Whether the agent gave an object this number. Asking for it does not enter it in the heap. */
  public boolean declares(int local) {
    return local > 0 && local < numbers.length;
  }

  public ObjectType typeOf(int local) {
    return type(types.get(local) >>> 1);
  }

  /** See {@link Heap#global}. */
  public long globalOf(int local) {
    long origin = origins.get(local);
    return origin == 0 ? spanBits | local : origin;
  }

  private ObjectType type(int id) {
    if (id >= typeCache.length) {
      typeCache = Arrays.copyOf(typeCache, 2 * id);
    }
    if (typeCache[id] == null) {
      typeCache[id] = loaded.type(id);
    }
    return typeCache[id];
  }

  private boolean isOwn(long global) {
    return (global & ~0xffffffffL) == spanBits;
  }

  /** The number of the object with this id across spans; 0 if the span never met it. */
  public int find(long global) {
    if (!isOwn(global)) {
      return heap.findOld(global);
    }
    return (int) global < numbers.length ? numbers[(int) global] : 0;
  }
}
