package dev.faultline.slicer.label;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Numbers the distinct sets that labels stand for, and remembers the recent unions of labels.
 *
 * @param <S> an immutable set
 */
final class SetTable<S> {
  /** Bounds memory. */
  private static final int MAX_WORDS = 1 << 24;

  /** What the table itself spends on a set. */
  private static final int ENTRY_WORDS = 12;

  private final List<S> sets = new ArrayList<>();
  private final Map<S, Integer> numbers = new HashMap<>();
  private final int cacheBits;
  private final ToIntFunction<S> wordsOf;
  private long words;

  /** Triples of two labels and their union. It is made with the first set. */
  private int[] unions = new int[0];

  SetTable(int cacheBits, ToIntFunction<S> wordsOf) {
    this.cacheBits = cacheBits;
    this.wordsOf = wordsOf;
  }

  /** The set's number. They count from 0. */
  int intern(S set) {
    Integer known = numbers.putIfAbsent(set, sets.size());
    if (known != null) {
      return known;
    }
    if (unions.length == 0) {
      unions = new int[3 << cacheBits];
    }
    sets.add(set);
    words += wordsOf.applyAsInt(set) + ENTRY_WORDS;
    return sets.size() - 1;
  }

  S get(int number) {
    return sets.get(number);
  }

  boolean hasRoomFor(S set) {
    return words <= MAX_WORDS || numbers.containsKey(set);
  }

  /** Whether it is worth clearing at the next chance. */
  boolean isLarge() {
    return words > MAX_WORDS / 8;
  }

  void clear() {
    if (!sets.isEmpty()) {
      sets.clear();
      numbers.clear();
      Arrays.fill(unions, 0);
      words = 0;
    }
  }

  /** Where a pair of numbers belongs in a cache of this table's size. */
  int slot(int first, int second) {
    return (first * 0x9e3779b9 + second) * 0x85ebca6b >>> (Integer.SIZE - cacheBits);
  }

  /** The label that was cached for two labels; 0 if there is none. */
  int cachedUnion(int first, int second) {
    int[] known = unions;
    int at = 3 * slot(first, second);
    return known[at] == first && known[at + 1] == second ? known[at + 2] : 0;
  }

  /** Returns {@code union}. */
  int cacheUnion(int first, int second, int union) {
    int at = 3 * slot(first, second);
    unions[at] = first;
    unions[at + 1] = second;
    unions[at + 2] = union;
    return union;
  }
}
