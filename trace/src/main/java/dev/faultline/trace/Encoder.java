package dev.faultline.trace;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A growing buffer of variable-length numbers. The size moves only when a value is whole, because a
 * {@code StackOverflowError} can strike anywhere in the tested JVM.
 */
public final class Encoder {
  private static final int MAX_TEXT = 1 << 18;

  byte[] bytes;
  int size;

  public Encoder() {
    this(64);
  }

  public Encoder(int capacity) {
    bytes = new byte[capacity];
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  public Encoder number(long value) {
    reserve(10);
    int at = size;
    long rest = value;
    while ((rest & ~0x7fL) != 0) {
      bytes[at++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[at++] = (byte) rest;
    size = at;
    return this;
  }

  /** How many there are, and then each as 32 bits without a sign. */
  Encoder numbers(int[] values, int from, int to) {
    number(to - from);
    reserve(5 * (to - from));
    byte[] out = bytes;
    int at = size;
    for (int i = from; i < to; i++) {
      int rest = values[i];
      while ((rest & ~0x7f) != 0) {
        out[at++] = (byte) (rest | 0x80);
        rest >>>= 7;
      }
      out[at++] = (byte) rest;
    }
    size = at;
    return this;
  }

  public Encoder append(Encoder other) {
    return raw(other.bytes, other.size);
  }

  Encoder text(String value) {
    String kept = value.length() > MAX_TEXT ? value.substring(0, MAX_TEXT) : value;
    return block(kept.getBytes(StandardCharsets.UTF_8));
  }

  Encoder block(byte[] value) {
    return number(value.length).raw(value, value.length);
  }

  Encoder raw(byte[] value, int length) {
    reserve(length);
    System.arraycopy(value, 0, bytes, size, length);
    size += length;
    return this;
  }

  void reserve(int more) {
    if (bytes.length - size < more) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
    }
  }
}
