package dev.faultline.agent.runtime;

import dev.faultline.trace.Encoder;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TraceWriter;
import dev.faultline.trace.Verdict;
import dev.faultline.trace.Words;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test, or a stretch between tests, while it is recorded. Its threads take turns, which gives
 * their events one order. All access is under the recorder's lock.
 */
public final class Span extends Identity {
  private static final int OBJECT_BYTES = 1 << 17;

  private static final int FIRST_SWEEP = 64;
  private static final int CROWD = 256;
  private static final int DISPLACED = 8;
  private static final int MAX_SPARE = 4;
  private static final Encoder COUNTS = new Encoder();
  private static final int[] SWITCH_THREAD = {0, TraceFormat.THREAD_SITE << 1 | 1};

  /** Buffers that never have to grow, since a test may measure what its thread allocates. */
  private static final Deque<Words> SPARE = new ArrayDeque<>();

  final int id;
  final List<Log> logs = new ArrayList<>();
  boolean test;
  boolean started;
  boolean ended;

  /** Whether the {@link Allowance} was used up before this test. */
  boolean rationed;

  int flags;
  long words;
  @Nullable Log turn;

  private final long startNanos = System.nanoTime();
  private Words events = SPARE.isEmpty() ? new Words(Words.CAPACITY) : SPARE.pop();
  private Encoder objects = new Encoder();
  private @Nullable Window window;
  private @Nullable Tally crowd;
  private volatile @Nullable ValueTable values;

  /** The threads that lost the turn last. Each may have been about to append one more event. */
  private final @Nullable Log[] displaced = new Log[DISPLACED];

  private int displacements;
  private int nextSweep = FIRST_SWEEP;
  private int objectCount;
  private int lastMarker = -1;

  Span(int id, boolean test, @Nullable Window window) {
    this.id = id;
    this.test = test;
    this.window = window;
  }

  boolean isOver(long budget) {
    return (window == null && words > budget) || objectCount > TraceFormat.MAX_OBJECTS / 2;
  }

  /**
   * Whether a test has so many threads that further ones must cost next to nothing. Those keep a
   * tiny buffer, and share their counters. A count may then miss a run, but it never misses the
   * first.
   */
  boolean isCrowded() {
    return test && logs.size() >= CROWD;
  }

  Tally crowd() {
    if (crowd == null) {
      crowd = new Tally(null);
      Turnstile.inUse = true;
    }
    return crowd;
  }

  /** For any thread, with or without the lock. */
  ValueTable values() {
    ValueTable known = values;
    if (known != null) {
      return known;
    }
    synchronized (Recorder.LOCK) {
      known = values;
      known = known == null ? new ValueTable() : known;
      values = known;
      return known;
    }
  }

  /** Numbers an object; {@code first} is its span and number when first seen, or 0 if new. */
  long declare(int type, long first) {
    objects.number((long) type << 1 | (first == 0 ? 0 : 1));
    if (first != 0) {
      objects.number(first >>> 32).number(first & 0xffffffffL);
    }
    return (long) id << 32 | ++objectCount;
  }

  /** Sends a thread that had the turn to the slow path. */
  void displace(Log log) {
    log.limit = 0;
    for (Log known : displaced) {
      if (log.equals(known)) {
        return;
      }
    }
    displaced[displacements++ & DISPLACED - 1] = log;
  }

  /**
   * Takes the words that a thread has buffered. The late events of displaced threads go first,
   * since this thread may have seen what they did.
   */
  void drain(Log log, TraceWriter trace) throws IOException {
    for (Log other : displaced) {
      if (other != null && !other.equals(turn) && equals(other.span)) {
        take(other, trace);
      }
    }
    take(log, trace);
  }

  private void take(Log log, TraceWriter trace) throws IOException {
    int to = log.size;
    int from = log.drained;
    if (to <= from) {
      return;
    }
    int marker = log.number << TraceFormat.THREAD_SHIFT;
    marker |= (log.leftover ? TraceFormat.LEFTOVER : 0) | (log.gap ? TraceFormat.GAP : 0);
    SWITCH_THREAD[0] = marker << 1;
    if (window != null) {
      window.add(SWITCH_THREAD, log.words, from, to);
    } else {
      if (marker != lastMarker || log.gap) {
        events.add(SWITCH_THREAD, 0, SWITCH_THREAD.length);
        lastMarker = marker;
      }
      events.add(log.words, from, to);
    }
    log.drained = to;
    log.gap = false;
    if (log.leftover) {
      log.leftoverBudget().spend(to - from);
    } else {
      words += to - from;
    }
    writeIfLarge(trace);
  }

  private void writeIfLarge(TraceWriter trace) throws IOException {
    if (events.size() >= Words.CHUNK || objects.size() >= OBJECT_BYTES) {
      trace.objects(id, objects);
      trace.events(id, events);
    }
  }

  /** Takes what a thread has counted, for the test or for none. */
  void writeCounts(Log log, boolean outside, TraceWriter trace) throws IOException {
    if (!log.tally.isShared()) {
      log.tally.collect(COUNTS);
      trace.counts(id, outside, COUNTS);
    }
  }

  private void takeAll(Log log, TraceWriter trace) throws IOException {
    drain(log, trace);
    writeCounts(log, log.isOutside(), trace);
  }

  /** Or a test that starts a million threads would keep all their counters until it ends. */
  void dropDeadThreads(TraceWriter trace) throws IOException {
    if (logs.size() < nextSweep) {
      return;
    }
    List<Log> alive = new ArrayList<>();
    for (Log log : logs) {
      if (log.isAlive()) {
        alive.add(log);
      } else if (equals(log.span)) {
        takeAll(log, trace);
        log.setCounting(false);
      }
    }
    logs.clear();
    logs.addAll(alive);
    nextSweep = 2 * alive.size() + FIRST_SWEEP;
  }

  /** Writes what its threads hold, short of the events that a window keeps for the end. */
  void writeSoFar(TraceWriter trace) throws IOException {
    for (Log log : logs) {
      if (equals(log.span)) {
        takeAll(log, trace);
      }
    }
    if (crowd != null) {
      crowd.collect(COUNTS);
      trace.counts(id, /* outside= */ false, COUNTS);
    }
    trace.objects(id, objects);
    trace.events(id, events);
  }

  void write(Verdict verdict, String failure, TraceWriter trace) throws IOException {
    long nanos = System.nanoTime() - startNanos;
    writeSoFar(trace);
    if (window != null) {
      for (int[] block : window.blocks()) {
        events.add(block, 0, block.length);
        writeIfLarge(trace);
      }
      flags |= window.hasDropped() ? TraceFormat.HEAD_CUT : 0;
      trace.events(id, events);
    }
    ValueTable table = values;
    if (table != null) {
      table.writeTo(trace, id);
      Inputs.writeTo(trace, id);
    }
    trace.end(id, verdict, flags, nanos, failure);
  }

  /** Sends every thread to the slow path, where it finds its next span. */
  void close() {
    ended = true;
    for (Log log : logs) {
      if (equals(log.span)) {
        log.limit = 0;
        log.setCounting(false);
      }
    }
    // Idle threads keep pointing here.
    logs.clear();
    turn = null;
    window = null;
    values = null;
    if (crowd != null) {
      Turnstile.inUse = false;
    }
    events.clear();
    if (SPARE.size() < MAX_SPARE) {
      SPARE.push(events);
    }
    events = new Words(0);
    objects = new Encoder(0);
  }
}
