package dev.faultline.slicer.result;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable set of line ids. */
public final class LineSet {
  public static final LineSet EMPTY = new LineSet(new int[0]);

  private final int[] lines;
  private final int hash;

  public LineSet(int[] ascending) {
    this.lines = ascending;
    this.hash = Arrays.hashCode(ascending);
  }

  public int size() {
    return lines.length;
  }

  /** The ids in ascending order. */
  public int get(int position) {
    return lines[position];
  }

  public boolean contains(int line) {
    return Arrays.binarySearch(lines, line) >= 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LineSet set && hash == set.hash && Arrays.equals(lines, set.lines);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
