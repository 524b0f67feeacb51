package dev.faultline.agent.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One thread's buffer. Its owner appends without a lock while {@code size < limit}; any thread that
 * holds the recorder's lock sends the owner to the slow path by zeroing the limit.
 */
public final class Log {
  /** The most words that one probe appends. */
  static final int SLACK = 4;

  /** Where a count that overflowed goes on from. */
  static final int SATURATED = Integer.MAX_VALUE - (1 << 20);

  final int number;
  @Nullable Thread thread;

  int[] words = new int[0];
  int size;
  int limit;

  /** The words before this index are in the span already. */
  int drained;

  boolean counting;

  /** The thread, while it is counting: this lets a method's entry decide with one test. */
  @Nullable Thread counter;

  int[] counts = new int[0];
  int[] counted = new int[0];
  int countedSize;

  @Nullable Span span;
  int spanId;

  /** The test that this thread, or the thread that made it, started. */
  @Nullable Span home;

  /** Whether a test framework runs tests on this thread. */
  boolean runner;

  /** Whether the outermost open frame was entered during a test. */
  boolean enteredInTest;

  boolean stray;
  long strayWords;

  /** How many more method entries may check whether the thread is still stray. */
  int strayChecks;

  boolean gap;

  int initializers;

  Log(int number, @Nullable Span home) {
    this.number = number;
    this.home = home;
  }

  void setCounting(boolean on) {
    counting = on;
    counter = on ? thread : null;
  }

  /** Counts a site that has been counted before. While events are recorded, none has. */
  @ForceInline
  boolean countAgain(int site) {
    int[] all = counts;
    if (site < all.length && all[site] > 0) {
      all[site]++;
      return true;
    }
    return false;
  }

  private void count(int site) {
    if (site >= counts.length) {
      counts = Arrays.copyOf(counts, site + (site >> 1) + 1);
    }
    if (counts[site] == 0) {
      if (countedSize == counted.length) {
        counted = Arrays.copyOf(counted, 2 * countedSize + 64);
      }
      counted[countedSize++] = site;
    }
    counts[site] = counts[site] < 0 ? SATURATED : counts[site] + 1;
  }

  @DontInline
  void step(int probe) {
    if (size < limit || refill(probe)) {
      words[size++] = probe | 1;
    }
  }

  @DontInline
  void one(@Nullable Object object, int probe) {
    if (size < limit || refill(probe)) {
      int at = size;
      words[at] = ObjectIds.of(object, this) << 1;
      words[at + 1] = probe | 1;
      size = at + 2;
    }
  }

  @DontInline
  void two(@Nullable Object first, @Nullable Object second, int probe) {
    if (size < limit || refill(probe)) {
      int at = size;
      words[at] = ObjectIds.of(first, this) << 1;
      words[at + 1] = ObjectIds.of(second, this) << 1;
      words[at + 2] = probe | 1;
      size = at + 3;
    }
  }

  @DontInline
  void cell(@Nullable Object array, int index, int probe) {
    if (size < limit || refill(probe)) {
      int at = size;
      words[at] = ObjectIds.of(array, this) << 1;
      words[at + 1] = index << 1;
      words[at + 2] = probe | 1;
      size = at + 3;
    }
  }

  @DontInline
  void cell(@Nullable Object array, int index, @Nullable Object value, int probe) {
    operand(array);
    operand(index);
    one(value, probe);
  }

  @DontInline
  void operand(@Nullable Object object) {
    if (size < limit || refill(0)) {
      int word = ObjectIds.of(object, this) << 1;
      words[size++] = word;
    }
  }

  @DontInline
  void operand(int index) {
    if (size < limit || refill(0)) {
      words[size++] = index << 1;
    }
  }

  /** Makes room, or counts the probe and returns false if this thread no longer records. */
  @DontInline
  private boolean refill(int probe) {
    if (!counting && Recorder.takeTurn(this)) {
      return true;
    }
    if ((probe & 1) != 0) {
      count(probe >>> 1);
    }
    return false;
  }
}
