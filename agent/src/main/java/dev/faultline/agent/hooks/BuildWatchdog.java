package dev.faultline.agent.hooks;

import dev.faultline.agent.runtime.Tests;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.Verdict;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Watches a JVM that a build tool started for the engine. The property {@code faultline.timeout}
 * limits each test, in milliseconds; nothing would restart this JVM, so halting it is the last
 * resort. The engine holds a lock on the file {@code faultline.parent} for as long as it lives.
 */
final class BuildWatchdog extends Thread {
  private static final long TICK_MILLIS = 200;
  private static final long PATIENCE_MILLIS = 2000;

  private final long limitMillis;
  private final @Nullable String parentLock;

  private BuildWatchdog(long limitMillis, @Nullable String parentLock) {
    // Outside the tests' own group, where they might count or interrupt it.
    super(Thread.currentThread().getThreadGroup().getParent(), "faultline-watchdog");
    this.parentLock = parentLock;
    this.limitMillis = limitMillis;
    setDaemon(true);
  }

  static void startIfAsked() {
    long limitMillis = Long.getLong("faultline.timeout", 0);
    String parentLock = System.getProperty("faultline.parent");
    if (limitMillis > 0 || parentLock != null) {
      new BuildWatchdog(limitMillis > 0 ? limitMillis : Long.MAX_VALUE, parentLock).start();
    }
  }

  @Override
  public void run() {
    while (true) {
      try {
        Thread.sleep(TICK_MILLIS);
        if (parentLock != null && hasEnded(parentLock)) {
          halt(TraceFormat.STOPPED);
        }
        for (OpenTest test : OpenTests.all()) {
          if (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - test.since) > limitMillis) {
            end(test);
          }
        }
      } catch (InterruptedException | OutOfMemoryError | SecurityException e) {
        // A test's doing: the watch goes on.
      }
    }
  }

  private void end(OpenTest test) throws InterruptedException {
    Throwable timeout = new TimeoutException("timed out after " + limitMillis + " ms");
    timeout.setStackTrace(test.thread.getStackTrace());
    Tests.finish(test.span, Verdict.TIMED_OUT, Failures.print(timeout));
    if (!test.ended) {
      test.thread.interrupt();
    }
    if (!endsSoon(test) && !(stop(test.thread) && endsSoon(test))) {
      halt("The JVM was halted, since a test that timed out would not end.");
    }
  }

  private static void halt(String reason) {
    Tests.abort(Verdict.DIED, reason);
    Runtime.getRuntime().halt(1);
  }

  /** Whether the process that locked this file has ended. */
  private static boolean hasEnded(String lockFile) {
    try (RandomAccessFile file = new RandomAccessFile(lockFile, "r");
        FileLock lock = file.getChannel().tryLock(0, Long.MAX_VALUE, true)) {
      return lock != null;
    } catch (IOException e) {
      return !new File(lockFile).exists();
    }
  }

  private static boolean endsSoon(OpenTest test) throws InterruptedException {
    for (long waited = 0; waited < PATIENCE_MILLIS && !test.ended; waited += TICK_MILLIS) {
      Thread.sleep(TICK_MILLIS);
    }
    return test.ended;
  }

  /** {@code Thread.stop} works up to Java 19. */
  private static boolean stop(Thread thread) {
    try {
      Thread.class.getMethod("stop").invoke(thread);
      return true;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
