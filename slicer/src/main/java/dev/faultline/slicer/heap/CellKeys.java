package dev.faultline.slicer.heap;

/** The keys of an object's cells. Field ids and array indices are their own keys. */
public final class CellKeys {
  /** All of a group's library state and array cells. */
  public static final int WHOLE = -1;

  /** All of an object's traced fields. */
  public static final int FIELDS = -2;

  /** Which operations changed a collection, whatever values they stored. */
  public static final int STRUCTURE = -3;

  /** An iterator's position. */
  public static final int CURSOR = -4;

  private static final int FIRST_CAPTURE = -16;
  private static final int ELEMENTS = 0x80000000;
  private static final int ENTRIES = 0xc0000000;
  private static final int ENTRIES_END = 0xe0000000;

  private CellKeys() {}

  public static int capture(int position) {
    return FIRST_CAPTURE - position;
  }

  /** The stores of one value into a collection. */
  public static int element(Heap heap, int value) {
    return ELEMENTS | (int) (mix(identity(heap, value)) >>> 34);
  }

  /** The stores under one key of a map. */
  public static int entry(Heap heap, int key) {
    return ENTRIES | (int) (mix(identity(heap, key)) >>> 35);
  }

  /** The store of one value under one key. A collision of keys alone thus never hides a store. */
  public static int entry(Heap heap, int key, int value) {
    return ENTRIES | (int) (mix(mix(identity(heap, key) + 1) + identity(heap, value)) >>> 35);
  }

  /** Whether all the members of a group have this cell in common. */
  public static boolean isShared(int key) {
    return key == STRUCTURE || key == WHOLE || key < ENTRIES;
  }

  public static boolean isEntry(int key) {
    return key >= ENTRIES && key < ENTRIES_END;
  }

  public static boolean isCapture(int key) {
    return key >= ENTRIES_END && key <= FIRST_CAPTURE;
  }

  private static long identity(Heap heap, int operand) {
    return operand > 0 ? heap.global(operand) : operand;
  }

  private static long mix(long value) {
    long mixed = value * 0x9e3779b97f4a7c15L;
    return (mixed ^ mixed >>> 31) * 0xbf58476d1ce4e5b9L;
  }
}
