package dev.faultline.spectra.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes one section's values. A value that repeats is written once. {@link Decoder} mirrors it.
 */
final class Encoder {
  private final Map<String, Integer> texts = new HashMap<>();
  private final Map<ElementSet, Integer> sets = new HashMap<>();
  private byte[] bytes = new byte[1024];
  private int size;

  /** Seven bits a byte, lowest first. */
  void number(long value) {
    reserve(10);
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
  }

  /** Zigzag, so that a small negative number is short too. */
  void signed(long value) {
    number(value << 1 ^ value >> 63);
  }

  void block(ByteBuffer block) {
    number(block.remaining());
    reserve(block.remaining());
    block.duplicate().get(bytes, size, block.remaining());
    size += block.remaining();
  }

  void flag(boolean value) {
    number(value ? 1 : 0);
  }

  void text(String text) {
    if (isNew(text, texts)) {
      byte[] utf8 = text.getBytes(UTF_8);
      // Test names can hold half a surrogate pair, which UTF-8 cannot.
      boolean wellFormed = new String(utf8, UTF_8).equals(text);
      flag(wellFormed);
      if (wellFormed) {
        number(utf8.length);
        reserve(utf8.length);
        System.arraycopy(utf8, 0, bytes, size, utf8.length);
        size += utf8.length;
      } else {
        number(text.length());
        text.chars().forEach(this::number);
      }
    }
  }

  /** By name, so that the order of an enum's constants is no part of the format. */
  void constant(Enum<?> constant) {
    text(constant.name());
  }

  void location(Location location) {
    text(location.file());
    number(Integer.toUnsignedLong(location.line()));
  }

  <T> void list(Collection<T> items, Consumer<T> writeItem) {
    number(items.size());
    items.forEach(writeItem);
  }

  /**
   * Writes a set, as its difference from a similar one where that is shorter.
   *
   * @param similar a set that the reader will have at this point
   */
  void set(ElementSet set, ElementSet similar) {
    if (isNew(set, sets)) {
      ElementSet difference = set.symmetricDifference(similar);
      boolean relative = difference.size() < set.size();
      flag(relative);
      int[] indices = (relative ? difference : set).toArray();
      number(indices.length);
      int previous = -1;
      for (int index : indices) {
        number(index - previous - 1L);
        previous = index;
      }
    }
  }

  /** Writes 0 before a value's first use, and later its number in the order of first uses. */
  <T> boolean isNew(T value, Map<T, Integer> seen) {
    Integer earlier = seen.putIfAbsent(value, seen.size() + 1);
    number(earlier == null ? 0 : earlier);
    return earlier == null;
  }

  ByteBuffer bytes() {
    return ByteBuffer.wrap(bytes, 0, size);
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      if (more > SectionFile.MAX_SECTION_BYTES - size) {
        throw new InputException(
            "the result is too large to store: one section passes 1 GiB. Run fewer tests at once.");
      }
      int doubled = (int) Math.min(2L * bytes.length, SectionFile.MAX_SECTION_BYTES);
      bytes = Arrays.copyOf(bytes, Math.max(size + more, doubled));
    }
  }
}
