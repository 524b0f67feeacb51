package dev.faultline.agent.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How often one thread ran each site of one method. */
public final class Counters {
  /** The place of a method's first site in its counts. */
  public static final int FIRST = 1;

  private static final int MAX_CLAIMED = 1 << 17;
  private static final Counters NOBODY = new Counters(-1, "", 0, 0);

  /** By method, the counters of a thread that only counts, which then needs no log to find them. */
  private static final Counters[] CLAIMED = new Counters[MAX_CLAIMED];

  static {
    Arrays.fill(CLAIMED, NOBODY);
  }

  final int method;
  final String className;
  final int firstSite;

  /** Element 0 is zero while the thread only counts, and otherwise the number of the first site. */
  final long[] counts;

  /** The thread, while it only counts: this lets a method's entry decide with one test. */
  @Nullable Thread counter;

  boolean listed;

  Counters(int method, String className, int firstSite, int sites) {
    this.method = method;
    this.className = className;
    this.firstSite = firstSite;
    this.counts = new long[FIRST + sites];
  }

  @ForceInline
  static Counters claimed(int method) {
    return method < MAX_CLAIMED ? CLAIMED[method] : NOBODY;
  }

  /** Lets the next entry skip the log, unless another thread has got there first. */
  void claim(Log log) {
    if (method < MAX_CLAIMED && CLAIMED[method].counter == null && log.runner) {
      synchronized (Recorder.LOCK) {
        follow(log, log.counting);
        CLAIMED[method] = this;
      }
    }
  }

  /** Makes the probes record or only count. */
  void follow(Log log, boolean counting) {
    counts[0] = counting ? 0 : firstSite;
    counter = counting ? log.claimant() : null;
  }
}
