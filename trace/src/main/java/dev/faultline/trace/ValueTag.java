package dev.faultline.trace;

/**
 * What the 64 bits of a recorded value mean. The order is part of the format.
 *
 * <p>A value's event has the operands {@code [high, middle,] low << 5 | wide << 4 | tag} and {@code
 * instruction << 9 | slot}. The two in brackets hold the bits above the lowest 26, if any is set.
 */
public enum ValueTag {
  NULL,
  BOOLEAN,
  CHARACTER,
  /** Zigzag, so that a small negative number is not wide. */
  INTEGER,
  FLOAT,
  DOUBLE,
  /** These three name a text in the span's table of values. */
  STRING,
  LITERAL,
  CLASS,
  /** The object's number in the span, and in the high half its contents in the table, or 0. */
  OBJECT,
  /** No value, but the number of an {@link Input} that the thread has just had. */
  INPUT;

  public static final int LOW_BITS = 26;
  public static final int TAG_BITS = 5;
  public static final int WIDE = 16;
  public static final int SLOT_BITS = 9;

  /** The slot of what an instruction computed, stored or returned. Its operands have the next. */
  public static final int RESULT = 0;

  /** The first slot of a call's receiver and arguments as they were after it. */
  public static final int AFTER = 256;

  /** Stands for a method's entry, whose slots are the positions of its parameters. */
  public static final int ENTRY = 0xffff;

  /** The entry's slot for the exception that left the method. */
  public static final int THROWN = 511;

  /** The first number of an entry in the table, for a text. Any other is a shape of contents. */
  public static final int TEXT = 0;

  /** The shapes of contents. */
  public static final int ARRAY = 1;

  public static final int COLLECTION = 2;
  public static final int MAP = 3;
  public static final int BUILDER = 4;
  public static final int HOLDER = 5;
}
