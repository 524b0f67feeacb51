package dev.faultline.agent.runtime;

import org.jspecify.annotations.Nullable;

/**
 * The calls that instrumentation inserts. A {@code probe} is {@code site << 1 | counted}. Each is
 * one test and one call that is never inlined, because a test past its budget runs billions of
 * them, and the JIT's time grows with every branch and call that they add.
 */
public final class Probe {
  private Probe() {}

  @ForceInline
  public static Log enter(int probe) {
    Log log = Threads.recent;
    return log.counter == Thread.currentThread() ? log : enterCounted(probe);
  }

  @ForceInline
  public static Log enter(Object self, int probe) {
    Log log = Threads.recent;
    return log.counter == Thread.currentThread() ? log : record(self, probe);
  }

  @DontInline
  public static Log enterCounted(int probe) {
    Log log = Threads.entering();
    if (!log.counting || (probe & 1) != 0) {
      log.step(probe);
    }
    return log;
  }

  @DontInline
  private static Log record(Object self, int probe) {
    Log log = Threads.entering();
    if (!log.counting) {
      log.one(self, probe);
    }
    return log;
  }

  public static Log enterInitializer(int probe) {
    Recorder.initializer(Threads.log(), 1);
    return enterCounted(probe);
  }

  public static void leaveInitializer(Log log) {
    Recorder.initializer(log, -1);
  }

  @DontInline
  public static void unwind(Log log, int probe) {
    step(log, probe);
  }

  @ForceInline
  public static void step(Log log, int probe) {
    if (!log.counting) {
      log.step(probe);
    }
  }

  @ForceInline
  public static void stepCounted(Log log, int probe) {
    if (!log.countAgain(probe >>> 1)) {
      log.step(probe);
    }
  }

  @ForceInline
  public static void one(@Nullable Object object, Log log, int probe) {
    if (!log.counting) {
      log.one(object, probe);
    }
  }

  @ForceInline
  public static void oneCounted(@Nullable Object object, Log log, int probe) {
    if (!log.countAgain(probe >>> 1)) {
      log.one(object, probe);
    }
  }

  @ForceInline
  public static void two(@Nullable Object first, @Nullable Object second, Log log, int probe) {
    if (!log.counting) {
      log.two(first, second, probe);
    }
  }

  @ForceInline
  public static void twoCounted(
      @Nullable Object first, @Nullable Object second, Log log, int probe) {
    if (!log.countAgain(probe >>> 1)) {
      log.two(first, second, probe);
    }
  }

  @ForceInline
  public static void cell(@Nullable Object array, int index, Log log, int probe) {
    if (!log.counting) {
      log.cell(array, index, probe);
    }
  }

  @ForceInline
  public static void cellCounted(@Nullable Object array, int index, Log log, int probe) {
    if (!log.countAgain(probe >>> 1)) {
      log.cell(array, index, probe);
    }
  }

  @ForceInline
  public static void cell(
      @Nullable Object array, int index, @Nullable Object value, Log log, int probe) {
    if (!log.counting) {
      log.cell(array, index, value, probe);
    }
  }

  @ForceInline
  public static void cellCounted(
      @Nullable Object array, int index, @Nullable Object value, Log log, int probe) {
    if (!log.countAgain(probe >>> 1)) {
      log.cell(array, index, value, probe);
    }
  }

  @ForceInline
  public static void operand(@Nullable Object object, Log log) {
    if (!log.counting) {
      log.operand(object);
    }
  }

  @ForceInline
  public static void operand(int index, Log log) {
    if (!log.counting) {
      log.operand(index);
    }
  }

  /** Links the arrays of a new multi-dimensional array, which no store instruction does. */
  public static void nested(Object array, Log log, int probe) {
    if (array instanceof Object[]) {
      Object[] rows = (Object[]) array;
      for (int i = 0; i < rows.length && rows[i] != null && !log.counting; i++) {
        log.two(array, rows[i], probe);
        nested(rows[i], log, probe);
      }
    }
  }
}
