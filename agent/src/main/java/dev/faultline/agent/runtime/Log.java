package dev.faultline.agent.runtime;

import java.lang.ref.WeakReference;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * One thread's buffer. Its owner appends without a lock while {@code size < limit}; any thread that
 * holds the recorder's lock sends the owner to the slow path by zeroing the limit.
 */
final class Log extends Identity {
  /** The most words that one probe appends after its first. */
  static final int SLACK = 4;

  private static final int[] NO_WORDS = {};
  private static final Tally NO_TALLY = new Tally(null);
  private static final WeakReference<Thread> NO_THREAD = new WeakReference<>(null);

  private static final AtomicIntegerFieldUpdater<Log> SIZE =
      AtomicIntegerFieldUpdater.newUpdater(Log.class, "size");

  final int number;

  /** Weak, because a test may expect a thread that has ended to be collected, with all it holds. */
  private WeakReference<Thread> thread = NO_THREAD;

  int[] words = NO_WORDS;
  volatile int size;
  int limit;

  /** The words before this index are in the span already. */
  int drained;

  boolean counting;

  /** It gets one with its first span. */
  Tally tally = NO_TALLY;

  @Nullable Span span;
  int spanId;

  /** The test that this thread, or the thread that made it, started. */
  @Nullable Span home;

  /** Whether a test framework runs tests on this thread. */
  boolean runner;

  /** Whether the outermost open frame was entered during a test. */
  boolean enteredInTest;

  /** Its budget, once it has outlived a test. */
  private @Nullable LeftoverBudget leftoverBudget;

  /** Whether it still runs what a test that has ended gave it to do. */
  boolean leftover;

  /** How many more method entries may check whether the thread is still left over. */
  int leftoverChecks;

  /** Whether some of its events were not recorded since the last that were. */
  boolean gap;

  /** How many class initializers it is in. */
  int initializers;

  /** How often it has filled its buffer in a crowd. */
  short turns;

  /** The numbers of the inputs that it has had since its last value. */
  @Nullable Queue<Integer> inputs;

  /** How many reads of sockets there had been at its last value. */
  int socketReads;

  Log(int number, @Nullable Span home) {
    this.number = number;
    this.home = home;
  }

  /** Under the recorder's lock. Only the owner may turn it on. */
  void setCounting(boolean on) {
    if (counting != on) {
      // In this order, a stack overflow halfway leaves no frame silent while the log records.
      counting = true;
      tally.follow(on);
      counting = on;
    }
  }

  /** Makes room for an event, or returns false if this thread only counts. */
  @ForceInline
  boolean hasRoom() {
    return size < limit || (!counting && Recorder.takeTurn(this));
  }

  /** After the words are stored: another thread may take them at any time. */
  @ForceInline
  void publish(int newSize) {
    SIZE.lazySet(this, newSize);
  }

  @ForceInline
  void append(int word) {
    int at = size;
    words[at] = word;
    publish(at + 1);
  }

  LeftoverBudget leftoverBudget() {
    if (leftoverBudget == null) {
      leftoverBudget = new LeftoverBudget();
    }
    return leftoverBudget;
  }

  /** From now on it counts by itself. Its open frames go on counting for a crowd that it was in. */
  void takeOwnTally() {
    if (tally.isShared()) {
      tally = new Tally(this);
    }
  }

  /** Whether what it runs counts for no test. */
  boolean isOutside() {
    return leftover || initializers > 0;
  }

  boolean hasThread() {
    return thread != NO_THREAD;
  }

  void takeCurrentThread() {
    thread = new WeakReference<>(Thread.currentThread());
  }

  @ForceInline
  boolean isCurrent() {
    return thread.get() == Thread.currentThread();
  }

  boolean isAlive() {
    Thread owner = thread.get();
    return owner != null && owner.isAlive();
  }

  /** The thread, if counters may hold on to it: one that runs tests outlives them anyway. */
  @Nullable Thread claimant() {
    return runner && leftoverChecks == 0 ? thread.get() : null;
  }
}
