package dev.faultline.trace;

import java.util.Arrays;

/** A growing buffer of event words: {@code site << 1 | 1} or {@code operand << 1}. */
public final class Words {
  /** A record holds about this many, and a repeat can refer only to those of its own record. */
  public static final int CHUNK = 1 << 17;

  /** A chunk, and the thread's buffer that filled it. */
  public static final int CAPACITY = CHUNK + (1 << 14);

  int[] array;
  int size;

  public Words(int capacity) {
    array = new int[capacity];
  }

  /** Only the first {@link #size} are words. */
  public int[] array() {
    return array;
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  public void add(int[] words, int from, int to) {
    reserve(size + to - from);
    System.arraycopy(words, from, array, size, to - from);
    size += to - from;
  }

  void reserve(int total) {
    if (array.length < total) {
      array = Arrays.copyOf(array, Math.max(total, 2 * array.length));
    }
  }
}
