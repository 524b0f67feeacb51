package dev.faultline.trace;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads what an {@link Encoder} wrote, and refuses to run past the end. */
public final class Decoder {
  private final byte[] bytes;
  private final int end;
  private int at;

  public Decoder(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  Decoder(byte[] bytes, int from, int end) {
    this.bytes = bytes;
    this.at = from;
    this.end = end;
  }

  public boolean hasMore() {
    return at < end;
  }

  public long number() throws TraceException {
    return at < end && bytes[at] >= 0 ? bytes[at++] : longNumber();
  }

  private long longNumber() throws TraceException {
    long value = 0;
    for (int shift = 0; shift < 64 && at < end; shift += 7) {
      byte next = bytes[at++];
      value |= (long) (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw new TraceException("a number is cut short");
  }

  /** A number from 0 up to, but not including, the bound. */
  public int below(int bound) throws TraceException {
    long value = number();
    if (value < 0 || value >= bound) {
      throw new TraceException("the number " + value + " is out of range");
    }
    return (int) value;
  }

  /** Reads what {@link Encoder#numbers} wrote into a range, and returns where they end. */
  int numbers(int[] values, int from, int bound) throws TraceException {
    int to = from + below(bound - from + 1);
    for (int i = from; i < to; i++) {
      values[i] = (int) number();
    }
    return to;
  }

  /** A count of things that each take at least one of the remaining bytes. */
  int length() throws TraceException {
    return below(end - at);
  }

  String text() throws TraceException {
    return new String(block(), StandardCharsets.UTF_8);
  }

  byte[] block() throws TraceException {
    int length = length();
    if (length > end - at) {
      throw new TraceException("a block is cut short");
    }
    at += length;
    return Arrays.copyOfRange(bytes, at - length, at);
  }

  byte[] rest() {
    int from = at;
    at = end;
    return Arrays.copyOfRange(bytes, from, end);
  }
}
