package dev.faultline.agent.runtime;

import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Lets probes wait for the recorder's lock without blocking on it. A virtual thread that blocks is
 * copied to the heap with the probe's frames, and keeps that room for the rest of its life.
 */
final class Turnstile {
  /** Whoever is inside may be waiting for a carrier thread, so nobody spins for long. */
  private static final int MAX_SPINS = 1 << 20;

  private static final AtomicBoolean TAKEN = new AtomicBoolean();

  /** Only a crowd of threads is worth the spinning. */
  static volatile boolean inUse;

  private Turnstile() {}

  /** To be called just before the lock is taken. Its result goes to {@link #leave}. */
  static boolean enter() {
    int most = inUse && !Thread.holdsLock(Recorder.LOCK) ? MAX_SPINS : 0;
    for (int spins = 0; spins < most; spins++) {
      if (!TAKEN.get() && TAKEN.compareAndSet(false, true)) {
        return true;
      }
    }
    return false;
  }

  static void leave(boolean entered) {
    if (entered) {
      TAKEN.set(false);
    }
  }
}
