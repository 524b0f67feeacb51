package dev.faultline.engine.rerun;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * The trials of a test whose check depends on the clock or on another thread. In a warm JVM such a
 * test runs faster and may always end alike, so it gets new ones unless they are slow to start.
 */
final class TimingBench implements Judge.Bench {
  private static final Duration SLOW = Duration.ofSeconds(3);

  /** So that five trials do not all fall into one second. */
  private static final Duration LEAST_APART = Duration.ofMillis(300);

  private final Judge.Bench bench;
  private boolean slow;

  TimingBench(Judge.Bench bench) {
    this.bench = bench;
  }

  @Override
  public Answer run(Trial trial) throws IOException {
    long start = System.nanoTime();
    Answer answer = bench.run(slow ? trial : trial.inNewJvm());
    long nanos = System.nanoTime() - start;
    slow |= nanos > SLOW.toNanos();
    LockSupport.parkNanos(LEAST_APART.toNanos() - nanos);
    return answer;
  }
}
