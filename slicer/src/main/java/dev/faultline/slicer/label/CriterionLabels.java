package dev.faultline.slicer.label;

import dev.faultline.spectra.Step.Dependence;
import gnu.trove.list.array.TIntArrayList;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Labels as sets of criteria, two bits each: the low one for the relevant slice, and the high one
 * for the slice. A set of the first 15 criteria is its own label; any other is interned, and has a
 * negative label.
 */
public final class CriterionLabels extends Labels {
  private static final long RELEVANT_BITS = 0x5555555555555555L;
  private static final int IMMEDIATE_BITS = 30;
  private static final int CACHE_BITS = 12;

  private final SetTable<Bits> sets = new SetTable<>(CACHE_BITS, set -> set.words.length);
  private int criteria;
  private int failed;

  private int[] lineLabels = new int[0];
  private final TIntArrayList lines = new TIntArrayList();

  private static final class Bits {
    final long[] words;
    int weakened;

    Bits(long[] words) {
      this.words = words;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Bits bits && Arrays.equals(words, bits.words);
    }

    @Override
    public int hashCode() {
      long hash = 0;
      for (long word : words) {
        hash = (hash + word) * 0x9e3779b97f4a7c15L;
        hash ^= hash >>> 29;
      }
      return (int) hash;
    }
  }

  /** Receives the members of a label. */
  public interface Members {
    void accept(int criterion, boolean inSlice);
  }

  public CriterionLabels() {
    super(Form.BITS);
  }

  /** Forgets everything, so that one instance serves many passes. */
  public void clear() {
    for (int i = 0; i < lines.size(); i++) {
      lineLabels[lines.getQuick(i)] = 0;
      forgetVisit(lines.getQuick(i));
    }
    lines.resetQuick();
    sets.clear();
    criteria = 0;
    failed = 0;
  }

  @Override
  public int criterion(int number, int line, boolean hasFailed) {
    criteria = Math.max(criteria, number + 1);
    long[] bits = new long[number / 32 + 1];
    bits[number / 32] = 3L << 2 * (number % 32);
    int label = intern(bits);
    failed = hasFailed ? union(failed, label) : failed;
    return label;
  }

  @Override
  int merge(int first, int second) {
    int known = sets.cachedUnion(first, second);
    return known != 0 ? known : sets.cacheUnion(first, second, mergeWords(first, second));
  }

  private int mergeWords(int first, int second) {
    long[] one = bits(first);
    long[] other = bits(second);
    boolean inFirst = contains(one, other);
    if (inFirst || contains(other, one)) {
      return inFirst ? first : second;
    }
    long[] merged = Arrays.copyOf(one, Math.max(one.length, other.length));
    for (int i = 0; i < other.length; i++) {
      merged[i] |= other[i];
    }
    // Without room, the union stands for every criterion, which errs large.
    boolean fits = sets.hasRoomFor(new Bits(merged));
    return intern(fits ? merged : everything());
  }

  private static boolean contains(long[] set, long[] part) {
    boolean all = part.length <= set.length;
    for (int i = 0; all && i < part.length; i++) {
      all = (part[i] & ~set[i]) == 0;
    }
    return all;
  }

  private long[] everything() {
    long[] all = new long[(criteria + 31) / 32];
    for (int number = 0; number < criteria; number++) {
      all[number / 32] |= 3L << 2 * (number % 32);
    }
    return all;
  }

  private long[] bits(int label) {
    return label >= 0 ? new long[] {label} : sets.get(~label).words;
  }

  private int intern(long[] bits) {
    boolean immediate = bits.length == 1 && bits[0] >>> IMMEDIATE_BITS == 0;
    return immediate ? (int) bits[0] : ~sets.intern(new Bits(bits));
  }

  @Override
  public int potential(int label, Dependence dependence, String detail) {
    return weaken(label);
  }

  private int weaken(int label) {
    if (label >= 0) {
      return label & (int) RELEVANT_BITS;
    }
    Bits set = sets.get(~label);
    if (set.weakened == 0) {
      long[] bits = set.words.clone();
      for (int i = 0; i < bits.length; i++) {
        bits[i] &= RELEVANT_BITS;
      }
      set.weakened = intern(bits);
    }
    return set.weakened;
  }

  @Override
  int addInstance(int line, long instance, int label) {
    if (line >= 0) {
      if (line >= lineLabels.length) {
        lineLabels = Arrays.copyOf(lineLabels, 2 * line + 64);
      }
      int before = lineLabels[line];
      if (before != label) {
        if (before == 0) {
          lines.add(line);
        }
        lineLabels[line] = union(before, label);
      }
    }
    return label;
  }

  @Override
  public boolean covers(int label, int all) {
    return union(label, weaken(all)) == label;
  }

  @Override
  public boolean fails(int label) {
    long[] one = bits(label);
    long[] other = bits(failed);
    for (int i = 0; i < Math.min(one.length, other.length); i++) {
      if ((one[i] & other[i] & ~RELEVANT_BITS) != 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public int ofFailures(int label) {
    return ofFailures(label, CriterionLabels::inSlice);
  }

  @Override
  public int relevantToFailures(int label) {
    return ofFailures(label, LongUnaryOperator.identity());
  }

  private int ofFailures(int label, LongUnaryOperator kept) {
    if (failed == 0 || (label | failed) >= 0) {
      return (int) kept.applyAsLong(label & failed);
    }
    long[] one = bits(label);
    long[] other = bits(failed);
    long[] both = new long[Math.min(one.length, other.length)];
    int length = 1;
    for (int i = 0; i < both.length; i++) {
      both[i] = kept.applyAsLong(one[i] & other[i]);
      length = both[i] == 0 ? length : i + 1;
    }
    return intern(Arrays.copyOf(both, length));
  }

  private static long inSlice(long bits) {
    long high = bits & ~RELEVANT_BITS;
    return high | high >>> 1;
  }

  /** The lines that were visited, ascending. */
  public int[] lines() {
    int[] sorted = lines.toArray();
    Arrays.sort(sorted);
    return sorted;
  }

  public int labelOf(int line) {
    return lineLabels[line];
  }

  public void forEach(int label, Members action) {
    long[] bits = bits(label);
    for (int i = 0; i < bits.length; i++) {
      for (long rest = bits[i] & RELEVANT_BITS; rest != 0; rest &= rest - 1) {
        int bit = Long.numberOfTrailingZeros(rest);
        action.accept(32 * i + bit / 2, (bits[i] >>> bit & 2) != 0);
      }
    }
  }
}
