package dev.faultline.spectra;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.RoaringBitmap;

/** An immutable, sparse set of indices into {@link Result#elements()}. */
@Api
public final class ElementSet {
  public static final ElementSet EMPTY = new ElementSet(new RoaringBitmap());

  private static final int MAX_ARRAY_CONTAINER = 4096;

  private final RoaringBitmap bits;
  private int hash;

  private ElementSet(RoaringBitmap bits) {
    this.bits = bits;
  }

  public static ElementSet of(int... indices) {
    return indices.length == 0 ? EMPTY : new ElementSet(bitmap(indices));
  }

  /** Most sets fit one array container, which is far cheaper to fill directly. */
  private static RoaringBitmap bitmap(int[] indices) {
    int all = 0;
    for (int index : indices) {
      all |= index;
    }
    if (indices.length > MAX_ARRAY_CONTAINER || all >>> Character.SIZE != 0) {
      return RoaringBitmap.bitmapOf(indices);
    }
    long[] words = new long[(all >>> 6) + 1];
    for (int index : indices) {
      words[index >>> 6] |= 1L << index;
    }
    char[] content = new char[indices.length];
    int size = 0;
    for (int i = 0; i < words.length; i++) {
      for (long rest = words[i]; rest != 0; rest &= rest - 1) {
        content[size++] = (char) (i << 6 | Long.numberOfTrailingZeros(rest));
      }
    }
    RoaringBitmap bits = new RoaringBitmap();
    bits.append((char) 0, new ArrayContainer(size, content));
    return bits;
  }

  /** Much cheaper than one {@link #union} after another. */
  public static ElementSet unionOf(Stream<ElementSet> sets) {
    return new ElementSet(RoaringBitmap.or(sets.map(set -> set.bits).iterator()));
  }

  public boolean contains(int index) {
    return bits.contains(index);
  }

  public int size() {
    return bits.getCardinality();
  }

  public boolean isEmpty() {
    return bits.isEmpty();
  }

  /** Visits the indices in ascending order. */
  public void forEach(IntConsumer action) {
    bits.forEach((org.roaringbitmap.IntConsumer) action::accept);
  }

  /** The indices in ascending order. */
  public int[] toArray() {
    return bits.toArray();
  }

  public ElementSet union(ElementSet other) {
    // Thousands of criteria have the same sets, which should stay one object.
    if (isEmpty() || equals(other)) {
      return other;
    }
    return other.isEmpty() ? this : new ElementSet(RoaringBitmap.or(bits, other.bits));
  }

  public ElementSet intersection(ElementSet other) {
    return new ElementSet(RoaringBitmap.and(bits, other.bits));
  }

  public ElementSet minus(ElementSet other) {
    return new ElementSet(RoaringBitmap.andNot(bits, other.bits));
  }

  /** The indices that are in exactly one of the two sets. */
  public ElementSet symmetricDifference(ElementSet other) {
    return new ElementSet(RoaringBitmap.xor(bits, other.bits));
  }

  /** Each index replaced by the table's entry for it, or dropped where that is negative. */
  public ElementSet renumbered(int[] table) {
    int[] indices = toArray();
    int count = 0;
    boolean same = true;
    for (int index : indices) {
      same &= table[index] == index;
      if (table[index] >= 0) {
        indices[count++] = table[index];
      }
    }
    return same ? this : of(Arrays.copyOf(indices, count));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof ElementSet set && bits.equals(set.bits));
  }

  @Override
  public int hashCode() {
    // The bitmap's own hash sees only the last few indices, which many slices share.
    if (hash == 0) {
      hash = Arrays.hashCode(toArray());
    }
    return hash;
  }

  @Override
  public String toString() {
    return bits.toString();
  }
}
