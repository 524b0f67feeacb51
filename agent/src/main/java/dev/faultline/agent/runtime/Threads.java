package dev.faultline.agent.runtime;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Finds the current thread's log. */
final class Threads {
  private static final AtomicInteger NUMBERS = new AtomicInteger();

  private static final ThreadLocal<Log> LOGS =
      new InheritableThreadLocal<Log>() {
        @Override
        protected Log initialValue() {
          return newLog(null);
        }

        @Override
        protected Log childValue(Log parent) {
          return newLog(parent.home);
        }
      };

  /** The log of the thread that last recorded, which spares it the thread-local lookup. */
  static Log recent = newLog(null);

  private Threads() {}

  private static Log newLog(@Nullable Span home) {
    return new Log(NUMBERS.getAndIncrement() & 0xfffffff, home);
  }

  static Log log() {
    Log log = recent;
    return log.thread == Thread.currentThread() ? log : lookUp();
  }

  @DontInline
  private static Log lookUp() {
    Log log = LOGS.get();
    if (log.thread == null) {
      log.thread = Thread.currentThread();
    }
    return log;
  }
}
