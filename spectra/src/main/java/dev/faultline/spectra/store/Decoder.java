package dev.faultline.spectra.store;

import static dev.faultline.spectra.store.FormatException.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads what {@link Encoder} wrote, and trusts none of it. Equal values share one object. */
final class Decoder {
  private final List<String> texts = new ArrayList<>();
  private final List<ElementSet> sets = new ArrayList<>();
  private final byte[] bytes;
  private int position;

  Decoder(byte[] bytes) {
    this.bytes = bytes;
  }

  long number() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE && position < bytes.length; shift += 7) {
      byte next = bytes[position++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw new FormatException("a number does not end");
  }

  long signed() {
    long zigzag = number();
    return zigzag >>> 1 ^ -(zigzag & 1);
  }

  ByteBuffer block() {
    int length = length();
    position += length;
    return ByteBuffer.wrap(bytes, position - length, length).slice();
  }

  int below(long limit) {
    long value = position < bytes.length && bytes[position] >= 0 ? bytes[position++] : number();
    require(value >= 0 && value < limit, "a number is out of range");
    return (int) value;
  }

  /** How many items follow. Each takes a byte at least, which bounds what is allocated. */
  int length() {
    long length = number();
    require(length >= 0 && length <= bytes.length - position, "a list is longer than its section");
    return (int) length;
  }

  boolean flag() {
    return below(2) == 1;
  }

  String text() {
    return shared(texts, this::newText);
  }

  <E extends Enum<E>> E constant(Class<E> type) {
    try {
      return Enum.valueOf(type, text());
    } catch (IllegalArgumentException e) {
      throw new FormatException("it holds an unknown " + type.getSimpleName());
    }
  }

  Location location() {
    return new Location(text(), below(1L << Integer.SIZE));
  }

  <T> List<T> list(Supplier<T> readItem) {
    List<T> items = new ArrayList<>();
    for (int left = length(); left > 0; left--) {
      items.add(readItem.get());
    }
    return items;
  }

  /** Reads a set whose indices must all be below the limit. */
  ElementSet set(ElementSet similar, int limit) {
    return shared(sets, () -> newSet(similar, limit));
  }

  /** The counterpart of {@link Encoder#isNew}. */
  <T> T shared(List<T> seen, Supplier<T> readNew) {
    int earlier = below(seen.size() + 1L);
    if (earlier > 0) {
      return seen.get(earlier - 1);
    }
    T value = readNew.get();
    seen.add(value);
    return value;
  }

  void requireEnd() {
    require(position == bytes.length, "a section is longer than its content");
  }

  private String newText() {
    boolean wellFormed = flag();
    int length = length();
    if (wellFormed) {
      position += length;
      return new String(bytes, position - length, length, UTF_8);
    }
    char[] chars = new char[length];
    for (int i = 0; i < length; i++) {
      chars[i] = (char) below(1 << Character.SIZE);
    }
    return new String(chars);
  }

  private ElementSet newSet(ElementSet similar, int limit) {
    boolean relative = flag();
    int[] indices = new int[length()];
    int next = 0;
    for (int i = 0; i < indices.length; i++) {
      indices[i] = next + below(limit - next);
      next = indices[i] + 1;
    }
    ElementSet set = ElementSet.of(indices);
    return relative ? set.symmetricDifference(similar) : set;
  }
}
