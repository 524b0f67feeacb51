package dev.faultline.agent.runtime;

import org.jspecify.annotations.Nullable;

/** Appends events to the current thread's log. */
final class Events {
  private Events() {}

  @DontInline
  static long[] enter(int method) {
    Log log = Threads.entering();
    Counters counters = log.tally.of(method);
    if (log.hasRoom()) {
      log.words[log.size++] = counters.firstSite << 1 | 1;
    } else {
      counters.claim(log);
    }
    return counters.counts;
  }

  @DontInline
  static long[] enter(Object self, int method) {
    Log log = Threads.entering();
    Counters counters = log.tally.of(method);
    if (log.hasRoom()) {
      int[] words = log.words;
      int size = log.size;
      words[size] = ObjectIds.of(self, log) << 1;
      words[size + 1] = counters.firstSite << 1 | 1;
      log.size = size + 2;
    } else {
      counters.claim(log);
    }
    return counters.counts;
  }

  /** Only a frame's own thread silences its counts, so they still name their first site here. */
  @ForceInline
  private static int event(long[] counts, int at) {
    return ((int) counts[0] + at - Counters.FIRST) << 1 | 1;
  }

  @DontInline
  static void step(long[] counts, int at) {
    Log log = Threads.log();
    if (log.hasRoom()) {
      log.words[log.size++] = event(counts, at);
    }
  }

  @DontInline
  static void one(@Nullable Object object, long[] counts, int at) {
    Log log = Threads.log();
    if (log.hasRoom()) {
      int[] words = log.words;
      int size = log.size;
      words[size] = ObjectIds.of(object, log) << 1;
      words[size + 1] = event(counts, at);
      log.size = size + 2;
    }
  }

  @DontInline
  static void two(@Nullable Object first, @Nullable Object second, long[] counts, int at) {
    operand(first);
    one(second, counts, at);
  }

  @DontInline
  static void three(
      @Nullable Object first,
      @Nullable Object second,
      @Nullable Object third,
      long[] counts,
      int at) {
    operand(first);
    operand(second);
    one(third, counts, at);
  }

  @DontInline
  static void cell(@Nullable Object array, int index, long[] counts, int at) {
    Log log = Threads.log();
    if (log.hasRoom()) {
      int[] words = log.words;
      int size = log.size;
      words[size] = ObjectIds.of(array, log) << 1;
      words[size + 1] = index << 1;
      words[size + 2] = event(counts, at);
      log.size = size + 3;
    }
  }

  @DontInline
  static void store(
      @Nullable Object array, int index, @Nullable Object value, long[] counts, int at) {
    operand(array);
    operand(index);
    one(value, counts, at);
  }

  @DontInline
  static void operand(@Nullable Object object) {
    Log log = Threads.log();
    if (log.hasRoom()) {
      int word = ObjectIds.of(object, log) << 1;
      log.words[log.size++] = word;
    }
  }

  @DontInline
  static void operand(int index) {
    Log log = Threads.log();
    if (log.hasRoom()) {
      log.words[log.size++] = index << 1;
    }
  }
}
