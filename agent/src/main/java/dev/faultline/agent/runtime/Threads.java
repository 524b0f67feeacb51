package dev.faultline.agent.runtime;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Finds the current thread's log. */
final class Threads {
  /** The binary names of the instrumented classes. */
  static final Set<String> TRACED = ConcurrentHashMap.newKeySet();

  private static final List<WeakReference<Log>> WORKERS = new ArrayList<>();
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

  @ForceInline
  static Log log() {
    Log log = recent;
    return log.isCurrent() ? log : lookUp();
  }

  /** The log of a thread that is entering a method. */
  @ForceInline
  static Log entering() {
    Log log = log();
    if (!log.runner && (log.span == null || log.span.ended || log.leftoverChecks > 0)) {
      Recorder.entering(log, hasOpenFrames());
    }
    return log;
  }

  /** Looks at the stack, since keeping a depth would cost every call of every test. */
  @DontInline
  private static boolean hasOpenFrames() {
    int traced = 0;
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      traced += TRACED.contains(frame.getClassName()) ? 1 : 0;
    }
    return traced > 1;
  }

  @DontInline
  private static Log lookUp() {
    Log log = LOGS.get();
    if (!log.hasThread()) {
      log.takeCurrentThread();
      if (Thread.currentThread() instanceof ForkJoinWorkerThread) {
        log = workerLog(log);
        LOGS.set(log);
      }
    }
    return log;
  }

  /** A pool may clear its thread-locals between tasks, and a second log would split a frame. */
  private static synchronized Log workerLog(Log fresh) {
    for (int i = WORKERS.size() - 1; i >= 0; i--) {
      Log known = WORKERS.get(i).get();
      if (known == null) {
        WORKERS.remove(i);
      } else if (known.isCurrent()) {
        return known;
      }
    }
    WORKERS.add(new WeakReference<>(fresh));
    return fresh;
  }
}
