package dev.faultline.agent.runtime;

import dev.faultline.trace.TraceFormat;
import org.jspecify.annotations.Nullable;

/**
 * The calls that instrumentation inserts. A frame keeps its method's {@link Counters#counts}, and
 * {@code at} is a site's place in them, negated if the probe has to count it too. What records is
 * never inlined, because the JIT's time grows with every branch and call that a probe adds.
 */
public class Probe {
  /** HotSpot gives no thread a smaller stack, whatever it asks for. */
  private static final long SMALLEST_STACK = 144 << 10;

  protected Probe() {}

  /** Grows a thread's own stack by the factor by which {@code -Xss4m} grows the default one. */
  public static long stackSize(long bytes) {
    return bytes <= 0 || bytes > Integer.MAX_VALUE ? bytes : 4 * Math.max(bytes, SMALLEST_STACK);
  }

  @ForceInline
  public static long[] enter(int method) {
    Counters counters = Counters.claimed(method);
    return counters.counter == Thread.currentThread() ? counters.counts : recordEntry(null, method);
  }

  @ForceInline
  public static long[] enter(Object self, int method) {
    Counters counters = Counters.claimed(method);
    return counters.counter == Thread.currentThread() ? counters.counts : recordEntry(self, method);
  }

  @DontInline
  private static long[] recordEntry(@Nullable Object self, int method) {
    try {
      Log log = Threads.entering();
      Counters counters = log.tally.of(method);
      if (log.hasRoom()) {
        int[] words = log.words;
        int size = log.size;
        if (self != null) {
          words[size++] = ObjectIds.of(self, log) << 1;
        }
        words[size] = counters.firstSite << 1 | 1;
        log.publish(size + 1);
      } else {
        counters.claim(log);
      }
      return counters.counts;
    } catch (OutOfMemoryError e) {
      // The method may be the one that frees the heap.
      Recorder.starved = true;
      return Methods.unheard;
    }
  }

  public static long[] enterInitializer(int method) {
    Recorder.initializer(Threads.log(), 1);
    return recordEntry(null, method);
  }

  public static void leaveInitializer() {
    Recorder.initializer(Threads.log(), -1);
  }

  /** No shutdown hook will run. The tests stay open, since the call may be refused or mocked. */
  public static void beforeHalt() {
    synchronized (Recorder.LOCK) {
      for (Span span : Recorder.TESTS) {
        Recorder.write(span::writeSoFar);
      }
      Recorder.warn(TraceFormat.HALTING);
      Recorder.flush();
    }
  }

  /** The thread's log, with room for an event; null if the thread only counts. */
  @ForceInline
  static @Nullable Log log(long[] counts, int at) {
    if (at < 0) {
      counts[-at]++;
    }
    Log log = counts[0] == 0 ? null : Threads.log();
    return log != null && log.hasRoom() ? log : null;
  }

  /** Only a frame's own thread silences its counts, so they still name their first site here. */
  @ForceInline
  static int event(long[] counts, int at) {
    return ((int) counts[0] + Math.abs(at) - Counters.FIRST) << 1 | 1;
  }

  @DontInline
  public static void step(long[] counts, int at) {
    Log log = log(counts, at);
    if (log != null) {
      log.append(event(counts, at));
    }
  }

  @DontInline
  public static void one(@Nullable Object object, long[] counts, int at) {
    Log log = log(counts, at);
    if (log != null) {
      int[] words = log.words;
      int size = log.size;
      words[size] = ObjectIds.of(object, log) << 1;
      words[size + 1] = event(counts, at);
      log.publish(size + 2);
    }
  }

  @DontInline
  public static void two(@Nullable Object first, @Nullable Object second, long[] counts, int at) {
    operand(first, counts);
    one(second, counts, at);
  }

  @DontInline
  public static void three(
      @Nullable Object first,
      @Nullable Object second,
      @Nullable Object third,
      long[] counts,
      int at) {
    operand(first, counts);
    two(second, third, counts, at);
  }

  @DontInline
  public static void cell(@Nullable Object array, int index, long[] counts, int at) {
    Log log = log(counts, at);
    if (log != null) {
      int[] words = log.words;
      int size = log.size;
      words[size] = ObjectIds.of(array, log) << 1;
      words[size + 1] = index << 1;
      words[size + 2] = event(counts, at);
      log.publish(size + 3);
    }
  }

  @DontInline
  public static void store(
      @Nullable Object array, int index, @Nullable Object value, long[] counts, int at) {
    operand(array, counts);
    operand(index, counts);
    one(value, counts, at);
  }

  @DontInline
  public static void operand(@Nullable Object object, long[] counts) {
    Log log = log(counts, 0);
    if (log != null) {
      log.append(ObjectIds.of(object, log) << 1);
    }
  }

  @DontInline
  public static void operand(int index, long[] counts) {
    Log log = log(counts, 0);
    if (log != null) {
      log.append(index << 1);
    }
  }

  /** Links the arrays of a new multi-dimensional array, which no store instruction does. */
  public static void nested(Object array, long[] counts, int at) {
    if (array instanceof Object[]) {
      Object[] rows = (Object[]) array;
      for (int i = 0; i < rows.length && rows[i] != null && counts[0] != 0; i++) {
        two(array, rows[i], counts, at);
        nested(rows[i], counts, at);
      }
    }
  }
}
