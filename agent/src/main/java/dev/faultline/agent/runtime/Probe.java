package dev.faultline.agent.runtime;

import org.jspecify.annotations.Nullable;

/**
 * The calls that instrumentation inserts. A frame keeps its method's {@link Counters#counts}, and
 * {@code at} is a site's place in them. Each probe is one test and one call that is never inlined,
 * because a test past its budget runs billions of them, and the JIT's time grows with every branch
 * and call that they add.
 */
public final class Probe {
  private Probe() {}

  @ForceInline
  public static long[] enter(int method) {
    Counters counters = Counters.claimed(method);
    return counters.counter == Thread.currentThread() ? counters.counts : Events.enter(method);
  }

  @ForceInline
  public static long[] enter(Object self, int method) {
    Counters counters = Counters.claimed(method);
    return counters.counter == Thread.currentThread()
        ? counters.counts
        : Events.enter(self, method);
  }

  public static long[] enterInitializer(int method) {
    Recorder.initializer(Threads.log(), 1);
    return Events.enter(method);
  }

  public static void leaveInitializer() {
    Recorder.initializer(Threads.log(), -1);
  }

  @DontInline
  public static void unwind(long[] counts, int at) {
    step(counts, at);
  }

  @ForceInline
  public static void count(long[] counts, int at) {
    counts[at]++;
  }

  @ForceInline
  public static void step(long[] counts, int at) {
    if (counts[0] != 0) {
      Events.step(counts, at);
    }
  }

  @ForceInline
  public static void stepCounted(long[] counts, int at) {
    counts[at]++;
    if (counts[0] != 0) {
      Events.step(counts, at);
    }
  }

  @ForceInline
  public static void one(@Nullable Object object, long[] counts, int at) {
    if (counts[0] != 0) {
      Events.one(object, counts, at);
    }
  }

  @ForceInline
  public static void oneCounted(@Nullable Object object, long[] counts, int at) {
    counts[at]++;
    if (counts[0] != 0) {
      Events.one(object, counts, at);
    }
  }

  @ForceInline
  public static void two(@Nullable Object first, @Nullable Object second, long[] counts, int at) {
    if (counts[0] != 0) {
      Events.two(first, second, counts, at);
    }
  }

  @ForceInline
  public static void twoCounted(
      @Nullable Object first, @Nullable Object second, long[] counts, int at) {
    counts[at]++;
    if (counts[0] != 0) {
      Events.two(first, second, counts, at);
    }
  }

  @ForceInline
  public static void three(
      @Nullable Object first,
      @Nullable Object second,
      @Nullable Object third,
      long[] counts,
      int at) {
    if (counts[0] != 0) {
      Events.three(first, second, third, counts, at);
    }
  }

  @ForceInline
  public static void cell(@Nullable Object array, int index, long[] counts, int at) {
    if (counts[0] != 0) {
      Events.cell(array, index, counts, at);
    }
  }

  @ForceInline
  public static void cellCounted(@Nullable Object array, int index, long[] counts, int at) {
    counts[at]++;
    if (counts[0] != 0) {
      Events.cell(array, index, counts, at);
    }
  }

  @ForceInline
  public static void store(
      @Nullable Object array, int index, @Nullable Object value, long[] counts, int at) {
    if (counts[0] != 0) {
      Events.store(array, index, value, counts, at);
    }
  }

  @ForceInline
  public static void operand(@Nullable Object object, long[] counts) {
    if (counts[0] != 0) {
      Events.operand(object);
    }
  }

  @ForceInline
  public static void operand(int index, long[] counts) {
    if (counts[0] != 0) {
      Events.operand(index);
    }
  }

  /** Links the arrays of a new multi-dimensional array, which no store instruction does. */
  public static void nested(Object array, long[] counts, int at) {
    if (array instanceof Object[]) {
      Object[] rows = (Object[]) array;
      for (int i = 0; i < rows.length && rows[i] != null && counts[0] != 0; i++) {
        Events.two(array, rows[i], counts, at);
        nested(rows[i], counts, at);
      }
    }
  }
}
