package dev.faultline.agent.runtime;

import dev.faultline.trace.Encoder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thread's counters. A probe does not say that it has counted, so those that may be in use are
 * listed, and scanned at the end of each span. The list changes only under the recorder's lock.
 */
final class Tally {
  /** Scanning this many counts costs about as much as starting the list afresh. */
  private static final int MAX_SCANNED = 1 << 17;

  /** The JVM cuts a stack trace here. */
  private static final int MAX_DEPTH = 1024;

  /** Null if a crowd of threads shares it. */
  private final @Nullable Log log;

  private @Nullable Counters[] table = new Counters[8];
  private int entries;
  private Counters[] listed = new Counters[4];
  private int size;
  private int scanned;

  Tally(@Nullable Log log) {
    this.log = log;
  }

  boolean isShared() {
    return log == null;
  }

  /** For the tally's own thread, or for any of its crowd. */
  @ForceInline
  Counters of(int method) {
    @Nullable Counters[] known = table;
    Counters counters = known[method & (known.length - 1)];
    return counters != null && counters.method == method && counters.listed
        ? counters
        : find(method);
  }

  @DontInline
  private Counters find(int method) {
    if (log != null) {
      return add(method);
    }
    synchronized (Recorder.LOCK) {
      return add(method);
    }
  }

  private Counters add(int method) {
    int slot = slot(table, method);
    Counters counters = table[slot];
    if (counters == null) {
      counters = Methods.newCounters(method);
      if (4 * ++entries > table.length) {
        grow();
        slot = slot(table, method);
      }
      table[slot] = counters;
    }
    if (!counters.listed) {
      list(counters);
    }
    return counters;
  }

  /** Neighbouring methods are mostly used together, so the search strides away from them. */
  private static int slot(@Nullable Counters[] table, int method) {
    int slot = method & (table.length - 1);
    for (Counters other; (other = table[slot]) != null && other.method != method; ) {
      slot = (slot + 0x9e3779b9) & (table.length - 1);
    }
    return slot;
  }

  private void grow() {
    @Nullable Counters[] grown = new Counters[2 * table.length];
    for (Counters each : table) {
      if (each != null) {
        grown[slot(grown, each.method)] = each;
      }
    }
    table = grown;
  }

  private void list(Counters counters) {
    synchronized (Recorder.LOCK) {
      if (size == listed.length) {
        listed = Arrays.copyOf(listed, 2 * size);
      }
      if (log == null) {
        counters.counts[0] = counters.firstSite;
      } else {
        counters.follow(log, log.counting);
      }

      counters.listed = true;
      listed[size++] = counters;
    }
  }

  /**
   * The log has started or stopped counting, and open frames must do the same. A crowd's frames
   * always ask their own thread's log.
   */
  void follow(boolean counting) {
    for (int i = 0; log != null && i < size; i++) {
      listed[i].follow(log, counting);
    }
  }

  /** Moves what has been counted to pairs of a site and its count. */
  void collect(Encoder pairs) {
    for (int i = 0; i < size; i++) {
      Counters counters = listed[i];
      long[] counts = counters.counts;

      for (int at = Counters.FIRST; at < counts.length; at++) {
        if (counts[at] != 0) {
          pairs.number(counters.firstSite + at - Counters.FIRST).number(counts[at]);
          counts[at] = 0;
        }
      }
      scanned += counts.length + 16;
    }
  }

  /**
   * Empties the list, once that pays. Only an entry lists counters again, so those of the classes
   * on the stack must stay. For the tally's own thread, right after it has collected.
   */
  void retire() {
    if (scanned < MAX_SCANNED || isShared()) {
      return;
    }
    scanned = 0;
    StackTraceElement[] stack = new Throwable().getStackTrace();
    if (stack.length == 0 || stack.length >= MAX_DEPTH) {
      return;
    }
    Set<String> open = new HashSet<>();
    for (StackTraceElement frame : stack) {
      open.add(frame.getClassName());
    }
    for (int i = size - 1; i >= 0; i--) {
      Counters counters = listed[i];
      if (!open.contains(counters.className)) {
        counters.listed = false;
        counters.counter = null;
        listed[i] = listed[--size];
      }
    }
  }
}
