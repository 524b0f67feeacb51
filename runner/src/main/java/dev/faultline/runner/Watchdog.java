package dev.faultline.runner;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.util.stream.Stream;

/** Enforces the timeout, and ends this JVM when the process that started it is gone. */
final class Watchdog extends Thread {
  private static final long TICK_MILLIS = 200;
  private static final long SHUTDOWN_MILLIS = 60_000;

  private final Progress progress;
  private final long timeoutMillis;
  private final String parentLock;
  private volatile boolean done;
  private volatile boolean dismissed;

  /**
   * The parent holds a lock on the file {@code parentLock} for as long as it lives. Empty for none.
   */
  Watchdog(Progress progress, long timeoutMillis, String parentLock) {
    super(systemGroup(), "faultline-watchdog");
    this.progress = progress;
    this.timeoutMillis = timeoutMillis;
    this.parentLock = parentLock;
    setDaemon(true);
  }

  /** Tests that count or interrupt the threads of their own group must not meet this one. */
  private static ThreadGroup systemGroup() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    return group.getParent() == null ? group : group.getParent();
  }

  /** From now on only the shutdown hooks are timed. */
  void testsEnded() {
    done = true;
  }

  /** Ends the watch, in a JVM that lives on. */
  void dismiss() {
    dismissed = true;
  }

  @Override
  public void run() {
    for (long shutdown = 0; shutdown < SHUTDOWN_MILLIS; shutdown += done ? TICK_MILLIS : 0) {
      try {
        Thread.sleep(TICK_MILLIS);
        if (dismissed) {
          return;
        }
        if (timeoutMillis > 0 && !done) {
          progress.enforce(timeoutMillis);
        }
        haltIfParentIsGone(parentLock);
      } catch (InterruptedException | OutOfMemoryError | SecurityException e) {
        // A test's doing: the watch goes on.
      }
    }
    Runtime.getRuntime().halt(0);
  }

  /** The running test is not to blame, so it gets no outcome. */
  static void haltIfParentIsGone(String parentLock) {
    if (parentLock.isEmpty()) {
      return;
    }
    try (RandomAccessFile file = new RandomAccessFile(parentLock, "r");
        FileLock lock = file.getChannel().tryLock(0, Long.MAX_VALUE, true)) {
      if (lock != null) {
        endDescendants();
        Runtime.getRuntime().halt(1);
      }
    } catch (IOException | OverlappingFileLockException e) {
      // The next look will tell.
    }
  }

  private static void endDescendants() {
    try {
      Class<?> handle = Class.forName("java.lang.ProcessHandle");
      Object self = handle.getMethod("current").invoke(null);
      for (Object process : ((Stream<?>) handle.getMethod("descendants").invoke(self)).toArray()) {
        handle.getMethod("destroy").invoke(process);
      }
    } catch (ReflectiveOperationException e) {
      // Java 8 cannot list them.
    }
  }
}
