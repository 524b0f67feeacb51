package dev.faultline.slicer.replay;

import java.util.Arrays;

/**
 * A span's events with their frames made explicit, so that they can be read backwards. Each step
 * has a site, a kind and two operands, whose meaning the kinds give.
 */
public final class Steps {
  /** Straight-line code. The accessed object, and the array index. */
  public static final int SEGMENT = 0;

  /** A call's segment. Its record in {@link Calls}. */
  public static final int CALL = 1;

  /** A call is over. Its record. */
  public static final int RETURNED = 2;

  /** A frame opens. Its receiver or lambda, and its {@link Relation}. */
  public static final int ENTER = 3;

  /** A frame closes. Its ENTER step, and the object that it returned or a marker below. */
  public static final int EXIT = 4;

  /** A handler starts. Whether a failed assertion threw, and the site that threw or 0. */
  public static final int CATCH = 5;

  /** Another thread runs. Its number within the span. */
  public static final int THREAD = 6;

  /** The frame was still open when the span ended. */
  public static final int STILL_OPEN = Integer.MIN_VALUE;

  /** The frame ended because an assertion failed. */
  public static final int FAILED_ASSERTION = Integer.MIN_VALUE + 1;

  private static final int THREW = 8;
  private static final int QUIET = 16;

  /** How a frame came to run. */
  public enum Relation {
    /** The caller's instruction named it. */
    DIRECT,
    /** The caller's instruction ran it through a lambda. */
    LAMBDA,
    /** Untraced code called it on the caller's behalf. */
    CALLBACK,
    INITIALIZER,
    /** No traced frame lies below it. */
    ROOT,
    /** Its start is missing from the trace. */
    ORPHAN
  }

  private int[] data = new int[3 << 10];
  private int size;

  void clear() {
    size = 0;
  }

  int add(int kind, int site, int first, int second) {
    int at = 3 * size;
    if (at == data.length) {
      data = Arrays.copyOf(data, 2 * at);
    }
    data[at] = site << 5 | kind;
    data[at + 1] = first;
    data[at + 2] = second;
    return size++;
  }

  void markThrown(int step) {
    data[3 * step] |= THREW;
  }

  void markQuiet(int step) {
    data[3 * step] |= QUIET;
  }

  /** Whether a frame and its callees wrote nothing to the heap, and no other thread ran. */
  public boolean isQuiet(int exitStep) {
    return (data[3 * exitStep] & QUIET) != 0;
  }

  void setFirst(int step, int value) {
    data[3 * step + 1] = value;
  }

  public int size() {
    return size;
  }

  public int kind(int step) {
    return data[3 * step] & 7;
  }

  /** Whether the step's last instruction, call or frame ended in an exception. */
  public boolean threw(int step) {
    return (data[3 * step] & THREW) != 0;
  }

  public int site(int step) {
    return data[3 * step] >>> 5;
  }

  public int first(int step) {
    return data[3 * step + 1];
  }

  public int second(int step) {
    return data[3 * step + 2];
  }
}
