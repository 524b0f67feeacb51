package dev.faultline.trace;

/**
 * A probe. Its event says that the instructions {@code first} to {@code last} of its method have
 * started to run, in a straight line. Only the last can throw or call. The range may be empty.
 */
public final class Site {
  /** The operand bit of the receiver, the accessed object or the result. */
  public static final long OBJECT = 1;

  /** The operand bit of an array index. In a call, argument i has bit i + 1 instead. */
  public static final long INDEX = 2;

  /** The operand bit of a stored reference. */
  public static final long VALUE = 4;

  /** What happens at the site. The order is part of the format. */
  public enum Kind {
    ENTER,
    /** The arguments of a lambda body, which untraced code may have made. */
    PARAMETERS,
    STEP,
    /** The last instruction may initialize a class. It takes effect in the next segment. */
    LINK,
    FIELD_READ,
    /** Without an object operand: a write to {@code this} before the super constructor ran. */
    FIELD_WRITE,
    STATIC_WRITE,
    ARRAY_READ,
    ARRAY_WRITE,
    CALL,
    /** The object that the previous site's call or allocation yielded. */
    RESULT,
    /** One array inside a new multi-dimensional array. */
    NESTED,
    RETURN,
    /** A handler starts at instruction {@code first}. */
    CATCH,
    UNWIND,
    /** Any value of the method; see {@link ValueTag}. */
    VALUE
  }

  public final Kind kind;
  public final int first;
  public final int last;

  /** Which values come before the event, lowest bit first. */
  public final long operands;

  /** Whether its executions are counted. */
  public final boolean counted;

  /**
   * The position in the method of a site that has no event of its own and always runs just before
   * this one, or 0. Such a site is a jump, or a read of a field of {@code this}.
   */
  public final int implies;

  public Site(Kind kind, int first, int last, long operands, boolean counted) {
    this(kind, first, last, operands, counted, 0);
  }

  public Site(Kind kind, int first, int last, long operands, boolean counted, int implies) {
    this.implies = implies;
    this.kind = kind;
    this.first = first;
    this.last = last;
    this.operands = operands;
    this.counted = counted;
  }
}
