package dev.faultline.agent.runtime;

import org.jspecify.annotations.Nullable;

/**
 * The calls that instrumentation inserts. A {@code probe} is {@code site << 1 | counted}. Each is
 * small enough to inline, so that a test past its budget pays only for counting.
 */
public final class Probe {
  private Probe() {}

  public static Log enter(int probe) {
    Log log = Threads.log();
    step(log, probe);
    log.depth++;
    return log;
  }

  public static Log enter(Object self, int probe) {
    Log log = Threads.log();
    one(self, log, probe);
    log.depth++;
    return log;
  }

  /** Adds no depth, because no handler can see a constructor's failing super call. */
  public static Log enterConstructor(int probe) {
    Log log = Threads.log();
    step(log, probe);
    return log;
  }

  public static Log enterInitializer(int probe) {
    Recorder.initializer(Threads.log(), 1);
    return enter(probe);
  }

  public static void leave(Log log) {
    if (--log.depth == 0 && log.stray) {
      Recorder.release(log);
    }
  }

  public static void leaveInitializer(Log log) {
    leave(log);
    Recorder.initializer(log, -1);
  }

  public static void step(Log log, int probe) {
    if (log.counting) {
      log.count(probe);
    } else {
      log.step(probe);
    }
  }

  public static void one(@Nullable Object object, Log log, int probe) {
    if (log.counting) {
      log.count(probe);
    } else {
      log.one(object, probe);
    }
  }

  public static void two(@Nullable Object first, @Nullable Object second, Log log, int probe) {
    if (log.counting) {
      log.count(probe);
    } else {
      log.two(first, second, probe);
    }
  }

  public static void cell(@Nullable Object array, int index, Log log, int probe) {
    if (log.counting) {
      log.count(probe);
    } else {
      log.cell(array, index, probe);
    }
  }

  public static void cell(
      @Nullable Object array, int index, @Nullable Object value, Log log, int probe) {
    if (log.counting) {
      log.count(probe);
    } else {
      log.operand(array);
      log.operand(index);
      log.one(value, probe);
    }
  }

  public static void operand(@Nullable Object object, Log log) {
    if (!log.counting) {
      log.operand(object);
    }
  }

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
