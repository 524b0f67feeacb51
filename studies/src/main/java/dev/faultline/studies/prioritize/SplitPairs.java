package dev.faultline.studies.prioritize;

import dev.faultline.studies.CoverageMatrix;
import java.util.HashMap;
import java.util.Map;

/**
 * How many pairs of columns a test would tell apart. Columns that the tests taken so far cover
 * alike form a partition, and covering k of its n columns separates k(n - k) pairs: most for even
 * halves.
 */
final class SplitPairs implements Gain {
  private final CoverageMatrix matrix;
  private final int[] partitionOf;
  private final int[] sizes;
  private final int[] inside;
  private final int[] touched;
  private int partitions = 1;

  SplitPairs(CoverageMatrix matrix) {
    this.matrix = matrix;
    partitionOf = new int[matrix.width()];
    sizes = new int[matrix.width() + 1];
    inside = new int[sizes.length];
    touched = new int[sizes.length];
    sizes[0] = matrix.width();
  }

  @Override
  public double of(int test) {
    long pairs = 0;
    for (int i = count(test) - 1; i >= 0; i--) {
      int partition = touched[i];
      pairs += (long) inside[partition] * (sizes[partition] - inside[partition]);
      inside[partition] = 0;
    }
    return (double) pairs;
  }

  @Override
  public void take(int test) {
    Map<Integer, Integer> splitOff = new HashMap<>();
    for (int i = count(test) - 1; i >= 0; i--) {
      int partition = touched[i];
      if (inside[partition] < sizes[partition]) {
        sizes[partition] -= inside[partition];
        sizes[partitions] = inside[partition];
        splitOff.put(partition, partitions++);
      }
      inside[partition] = 0;
    }
    for (int column : matrix.row(test)) {
      partitionOf[column] = splitOff.getOrDefault(partitionOf[column], partitionOf[column]);
    }
  }

  /** Counts the test's columns in each partition, and returns how many partitions it touched. */
  private int count(int test) {
    int count = 0;
    for (int column : matrix.row(test)) {
      if (inside[partitionOf[column]]++ == 0) {
        touched[count++] = partitionOf[column];
      }
    }
    return count;
  }
}
