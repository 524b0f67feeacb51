package dev.faultline.trace;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads what an {@link Encoder} wrote, and refuses to run past the end. */
public final class Decoder {
  private final byte[] bytes;
  private final int end;
  private int at;
  private int lastSite;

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

  /** The next event word; see {@link Encoder#words}. */
  public int word() throws TraceException {
    int word;
    int next = at;
    if (next < end && bytes[next] >= 0) {
      word = bytes[next];
      at = next + 1;
    } else if (next + 1 < end && bytes[next + 1] >= 0) {
      word = (bytes[next] & 0x7f) | bytes[next + 1] << 7;
      at = next + 2;
    } else {
      word = (int) number();
    }
    if ((word & 1) == 0) {
      return word;
    }
    lastSite += (word >>> 2) ^ -((word >>> 1) & 1);
    return lastSite << 1 | 1;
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
