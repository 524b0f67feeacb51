package dev.faultline.agent.runtime;

import dev.faultline.trace.ValueTag;
import org.jspecify.annotations.Nullable;

/**
 * The calls that a recording with values inserts. {@link ValueTag} explains {@code instruction} and
 * {@code slot}.
 */
public class ValueProbe extends Probe {
  /** The place of a method's site for values among its sites. */
  public static final int SITE = 1;

  protected ValueProbe() {}

  @DontInline
  public static void value(int value, long[] counts, int instruction, int slot) {
    value((long) value, counts, instruction, slot);
  }

  @DontInline
  public static void value(long value, long[] counts, int instruction, int slot) {
    record(ValueTag.INTEGER, ValueTable.zigzag(value), counts, instruction, slot);
  }

  @DontInline
  public static void value(float value, long[] counts, int instruction, int slot) {
    record(ValueTag.FLOAT, ValueTable.bits(value), counts, instruction, slot);
  }

  @DontInline
  public static void value(double value, long[] counts, int instruction, int slot) {
    record(ValueTag.DOUBLE, Double.doubleToRawLongBits(value), counts, instruction, slot);
  }

  @DontInline
  public static void value(@Nullable Object value, long[] counts, int instruction, int slot) {
    Log log = log(counts, 0);
    Span span = log == null ? null : log.span;
    if (log != null && span != null) {
      ValueTag tag = ValueTable.tagOf(value);
      record(tag, span.values().bitsOf(value, tag, log), counts, instruction, slot);
    }
  }

  /** For an operand of a call that has just returned, which matters only if it holds something. */
  @DontInline
  public static void contents(@Nullable Object value, long[] counts, int instruction, int slot) {
    if (value != null && Snapshot.isPossibleOf(value)) {
      value(value, counts, instruction, slot);
    }
  }

  /** Before a call that reads an environment variable, or with null all of them. */
  public static void readsVariable(@Nullable String name) {
    Inputs.variable(name);
  }

  /** Before a call that reads a system property, or with null all of them. */
  public static void readsProperty(@Nullable String key) {
    Inputs.property(key);
  }

  public static void setsProperty(@Nullable String key) {
    Inputs.ownProperty(key);
  }

  /** After a call that has no result, so that what it read from outside is put down to it. */
  @DontInline
  public static void returned(long[] counts) {
    Log log = log(counts, 0);
    if (log != null) {
      reportInputs(log, counts);
    }
  }

  private static void record(ValueTag tag, long bits, long[] counts, int instruction, int slot) {
    Log log = log(counts, 0);
    if (log != null) {
      reportInputs(log, counts);
      append(tag, bits, counts, (instruction & 0xffff) << ValueTag.SLOT_BITS | slot);
    }
  }

  private static void reportInputs(Log log, long[] counts) {
    for (int input = Inputs.next(log); input >= 0; input = Inputs.next(log)) {
      append(ValueTag.INPUT, input, counts, 0);
    }
  }

  private static void append(ValueTag tag, long bits, long[] counts, int place) {
    Log log = log(counts, 0);
    if (log == null) {
      return;
    }
    int[] words = log.words;
    int size = log.size;
    long high = bits >>> ValueTag.LOW_BITS;
    if (high != 0) {
      words[size++] = (int) (high >>> 31) << 1;
      words[size++] = (int) high << 1;
    }
    int low = (int) bits & (1 << ValueTag.LOW_BITS) - 1;
    words[size++] =
        (low << ValueTag.TAG_BITS | (high == 0 ? 0 : ValueTag.WIDE) | tag.ordinal()) << 1;
    words[size++] = place << 1;
    words[size++] = event(counts, Counters.FIRST + SITE);
    log.publish(size);
  }
}
