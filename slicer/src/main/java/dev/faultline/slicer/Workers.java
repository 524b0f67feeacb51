package dev.faultline.slicer;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;

/** The threads that slice. Tasks start in the order they were given, and few bytes may wait. */
public final class Workers implements AutoCloseable {
  /** What waits is copied by every collection, so there is only enough to keep the threads busy. */
  private static final int KILOBYTES_PER_THREAD = 2 << 10;

  private static final int MAX_THREADS_WITH_ROOM = 16;

  private final ExecutorService executor;
  private final int kilobytes;
  private final Semaphore room;
  private final AtomicReference<Throwable> failure = new AtomicReference<>();

  public Workers(int threads) {
    kilobytes = Math.min(threads, MAX_THREADS_WITH_ROOM) * KILOBYTES_PER_THREAD;
    room = new Semaphore(kilobytes);
    executor =
        Executors.newFixedThreadPool(
            threads,
            task -> {
              Thread thread = new Thread(task, "faultline-slicer");
              thread.setDaemon(true);
              return thread;
            });
  }

  /** Waits while the tasks already given hold too much. */
  void submit(long bytes, Runnable task) {
    int weight = (int) Math.min(kilobytes / 2, 1 + (bytes >> 10));
    room.acquireUninterruptibly(weight);
    executor.execute(
        () -> {
          try {
            task.run();
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
          } finally {
            room.release(weight);
          }
        });
  }

  /** Waits for every task, and rethrows the first failure. */
  void await() {
    room.acquireUninterruptibly(kilobytes);
    room.release(kilobytes);
    Throwable thrown = failure.get();
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
  }

  @Override
  public void close() {
    executor.shutdownNow();
  }
}
