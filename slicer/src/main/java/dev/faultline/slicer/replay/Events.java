package dev.faultline.slicer.replay;

import java.util.Arrays;

/**
 * A span's events with their frames made explicit, so that they can be read backwards. An event is
 * an index. It has a site and a kind, and each kind has accessors for what it carries.
 */
public final class Events {
  /** Straight-line code: the instances of its statements, in order. */
  public static final int SEGMENT = 0;

  /** A segment that ends in the start of a call. */
  public static final int CALL = 1;

  /** A call is over. */
  public static final int RETURNED = 2;

  public static final int ENTER = 3;
  public static final int EXIT = 4;

  /** A handler starts. */
  public static final int CATCH = 5;

  /** Another thread runs. */
  public static final int THREAD = 6;

  /** The outcome of a frame that was still open when the span ended. */
  public static final int STILL_OPEN = Integer.MIN_VALUE;

  /** The outcome of a frame that ended because an assertion failed. */
  public static final int FAILED_ASSERTION = Integer.MIN_VALUE + 1;

  private static final int THREW = 8;
  private static final int READ_ONLY = 16;
  private static final int RELATION_BITS = 3;
  private static final Relation[] RELATIONS = Relation.values();

  /** Three words for each event. */
  private int[] data = new int[3 << 10];

  private int size;

  /** The number of events when the heap was last written or the thread changed. */
  private int lastEffect;

  void clear() {
    size = 0;
    lastEffect = 0;
  }

  private int add(int kind, int site, int first, int second) {
    int at = 3 * size;
    if (at == data.length) {
      data = Arrays.copyOf(data, 2 * at);
    }
    data[at] = site << 5 | kind;
    data[at + 1] = first;
    data[at + 2] = second;
    return size++;
  }

  int addSegment(int site, int object, int arrayIndex) {
    return add(SEGMENT, site, Math.max(0, object), arrayIndex);
  }

  void addCall(int site, int record) {
    add(CALL, site, record, 0);
  }

  int addReturned(int site, int record) {
    return add(RETURNED, site, record, 0);
  }

  int addEnter(int site, int subject, Relation relation) {
    return add(ENTER, site, subject, relation.ordinal());
  }

  int addExit(int enter, int outcome) {
    return add(
        EXIT | (lastEffect <= enter ? READ_ONLY : 0),
        site(enter),
        enter << RELATION_BITS | data[3 * enter + 2],
        outcome);
  }

  void addCatch(int site, boolean failedAssertion, int throwerSite) {
    add(CATCH, site, failedAssertion ? 1 : 0, throwerSite);
  }

  void addThreadSwitch(int threadBefore) {
    add(THREAD, 0, threadBefore, 0);
  }

  void noteEffect() {
    lastEffect = size;
  }

  void markThrown(int event) {
    data[3 * event] |= THREW;
  }

  /** For an object that got its number only after the segment. */
  void setObject(int segment, int object) {
    data[3 * segment + 1] = object;
  }

  public int size() {
    return size;
  }

  public int kind(int event) {
    return data[3 * event] & 7;
  }

  public int site(int event) {
    return data[3 * event] >>> 5;
  }

  /** Whether the event's last instruction, call or frame ended in an exception. */
  public boolean threw(int event) {
    return (data[3 * event] & THREW) != 0;
  }

  /** The object that the last statement accessed, allocated or threw; 0 if none. */
  public int object(int segment) {
    return data[3 * segment + 1];
  }

  public int arrayIndex(int segment) {
    return data[3 * segment + 2];
  }

  /** The call's place in {@link CallRecords}. */
  public int record(int callOrReturned) {
    return data[3 * callOrReturned + 1];
  }

  /** The frame's receiver, its lambda, or the task that it runs. */
  public int subject(int enter) {
    return data[3 * enter + 1];
  }

  public Relation relation(int enter) {
    return RELATIONS[data[3 * enter + 2]];
  }

  public int enterOf(int exit) {
    return data[3 * exit + 1] >>> RELATION_BITS;
  }

  /** An exit repeats its frame's relation, since the start may lie far back in memory. */
  public Relation relationAtExit(int exit) {
    return RELATIONS[data[3 * exit + 1] & (1 << RELATION_BITS) - 1];
  }

  /**
   * What the frame returned, threw or constructed for untraced code, {@link #STILL_OPEN} or {@link
   * #FAILED_ASSERTION}.
   */
  public int outcome(int exit) {
    return data[3 * exit + 2];
  }

  /** Whether a frame and its callees wrote nothing to the heap, and no other thread ran. */
  public boolean isReadOnly(int exit) {
    return (data[3 * exit] & READ_ONLY) != 0;
  }

  public boolean catchesFailedAssertion(int handler) {
    return data[3 * handler + 1] != 0;
  }

  /** The site in the handler's frame from which the exception came; 0 if unknown. */
  public int throwerSite(int handler) {
    return data[3 * handler + 2];
  }

  /** A switch names the thread that ran before it, since it is mostly read backwards. */
  public int threadBefore(int threadSwitch) {
    return data[3 * threadSwitch + 1];
  }
}
