package dev.faultline.studies.prioritize;

import dev.faultline.studies.CoverageMatrix;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How many columns a test would add. Lines run in stretches, so rows are read 64 at a time. */
public final class NewColumns implements Gain {
  private final CoverageMatrix matrix;
  private final long[] covered;
  private final int largest;

  /** For each test, made on first use: the index of a word, its bits, the next index, and so on. */
  private final long[][] packed;

  public NewColumns(CoverageMatrix matrix) {
    this.matrix = matrix;
    covered = new long[matrix.width() / Long.SIZE + 1];
    packed = new long[matrix.height()][];
    largest =
        IntStream.range(0, packed.length).map(test -> matrix.row(test).length).max().orElse(0);
  }

  @Override
  public double of(int test) {
    long[] row = packed(test);
    int added = 0;
    for (int i = 0; i < row.length; i += 2) {
      long fresh = row[i + 1] & ~covered[(int) row[i]];
      added += fresh == 0 ? 0 : Long.bitCount(fresh);
    }
    return added;
  }

  @Override
  public void take(int test) {
    long[] row = packed(test);
    for (int i = 0; i < row.length; i += 2) {
      covered[(int) row[i]] |= row[i + 1];
    }
  }

  /** Forgets the tests that were taken. */
  public void reset() {
    Arrays.fill(covered, 0);
  }

  int size(int test) {
    return matrix.row(test).length;
  }

  /** No gain is larger. */
  int largest() {
    return largest;
  }

  private long[] packed(int test) {
    if (packed[test] == null) {
      int[] columns = matrix.row(test);
      long[] words = new long[2 * Math.min(columns.length, covered.length)];
      int end = 0;
      for (int column : columns) {
        int word = column / Long.SIZE;
        if (end == 0 || words[end - 2] != word) {
          words[end] = word;
          end += 2;
        }
        words[end - 1] |= 1L << column;
      }
      packed[test] = Arrays.copyOf(words, end);
    }
    return packed[test];
  }
}
