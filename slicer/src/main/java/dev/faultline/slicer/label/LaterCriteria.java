package dev.faultline.slicer.label;

import gnu.trove.list.TIntList;
import gnu.trove.list.array.TIntArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of the criteria of later tests that depend on a cell: bit {@code 2n} stands for
 * the relevant slice of reader n, and bit {@code 2n + 1} for its slice. Only the words between the
 * first and the last bit are kept, since most cells are read by a few neighbouring tests.
 */
public final class LaterCriteria {
  public static final LaterCriteria NONE = new LaterCriteria(0, new long[0]);

  private static final long RELEVANT_BITS = 0x5555555555555555L;

  private final int offset;
  private final long[] words;
  private int hash;

  private LaterCriteria(int offset, long[] words) {
    this.offset = offset;
    this.words = words;
  }

  public static LaterCriteria of(TIntList bits) {
    if (bits.isEmpty()) {
      return NONE;
    }
    int offset = bits.min() >>> 6;
    long[] words = new long[(bits.max() >>> 6) - offset + 1];
    for (int i = 0; i < bits.size(); i++) {
      words[(bits.get(i) >>> 6) - offset] |= 1L << bits.get(i);
    }
    return new LaterCriteria(offset, words);
  }

  public LaterCriteria union(LaterCriteria other) {
    if (contains(other)) {
      return this;
    }
    if (other.contains(this)) {
      return other;
    }
    int first = Math.min(offset, other.offset);
    long[] merged =
        new long[Math.max(offset + words.length, other.offset + other.words.length) - first];
    System.arraycopy(words, 0, merged, offset - first, words.length);
    for (int i = 0; i < other.words.length; i++) {
      merged[other.offset - first + i] |= other.words[i];
    }
    return new LaterCriteria(first, merged);
  }

  public LaterCriteria intersection(LaterCriteria other) {
    int first = Math.max(offset, other.offset);
    int end = Math.min(offset + words.length, other.offset + other.words.length);
    TIntArrayList bits = new TIntArrayList();
    for (int word = first; word < end; word++) {
      long rest = words[word - offset] & other.words[word - other.offset];
      for (; rest != 0; rest &= rest - 1) {
        bits.add(64 * word + Long.numberOfTrailingZeros(rest));
      }
    }
    return of(bits);
  }

  /** Without those who have only their relevant bit. */
  LaterCriteria inSlice() {
    TIntArrayList bits = new TIntArrayList();
    forEach(
        bit -> {
          if (bit % 2 == 1) {
            bits.add(new int[] {bit - 1, bit});
          }
        });
    return of(bits);
  }

  public boolean isEmpty() {
    return words.length == 0;
  }

  int words() {
    return words.length;
  }

  /** Adds up sets in place. */
  static final class Builder {
    private long[] all = new long[0];

    void add(LaterCriteria criteria) {
      int end = criteria.offset + criteria.words.length;
      if (end > all.length) {
        all = Arrays.copyOf(all, end);
      }
      for (int i = 0; i < criteria.words.length; i++) {
        all[criteria.offset + i] |= criteria.words[i];
      }
    }

    LaterCriteria build() {
      int first = 0;
      while (first < all.length && all[first] == 0) {
        first++;
      }
      return new LaterCriteria(first, Arrays.copyOfRange(all, first, all.length));
    }
  }

  private boolean contains(LaterCriteria other) {
    if (other.words == words || other.words.length == 0) {
      return true;
    }
    int shift = other.offset - offset;
    if (shift < 0 || shift + other.words.length > words.length) {
      return false;
    }
    for (int i = 0; i < other.words.length; i++) {
      if ((other.words[i] & ~words[shift + i]) != 0) {
        return false;
      }
    }
    return true;
  }

  /** The same criteria, for their relevant slices alone. */
  public LaterCriteria weakened() {
    long[] weak = words.clone();
    for (int i = 0; i < weak.length; i++) {
      weak[i] &= RELEVANT_BITS;
    }
    return new LaterCriteria(offset, weak);
  }

  public void forEach(IntConsumer action) {
    for (int i = 0; i < words.length; i++) {
      int bit = 64 * (offset + i);
      for (long rest = words[i]; rest != 0; rest >>>= 1, bit++) {
        if ((rest & 1) != 0) {
          action.accept(bit);
        }
      }
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LaterCriteria criteria
        && offset == criteria.offset
        && Arrays.equals(words, criteria.words);
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      long mixed = offset;
      for (long word : words) {
        mixed = (mixed + word) * 0x9e3779b97f4a7c15L;
        mixed ^= mixed >>> 29;
      }
      hash = (int) mixed | 1;
    }
    return hash;
  }
}
