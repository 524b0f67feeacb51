package dev.faultline.sbfl.formula;

import java.util.Arrays;

/** The column sums, at one level, of a matrix's failing rows or of its passing ones. */
final class ColumnSums {
  private final Units units;
  private final int[] holders;

  /** The executions beyond each holder's first. */
  private final long[] repeats;

  private final int[] lastHolder;
  private final int[] lastCount;
  private int rows;

  ColumnSums(Units units) {
    this.units = units;
    holders = new int[units.size()];
    repeats = new long[units.size()];
    lastHolder = new int[units.size()];
    lastCount = new int[units.size()];
    Arrays.fill(lastHolder, -1);
  }

  /**
   * Adds a row, and shortens it in place for a coarser level: neighbours in one unit become one
   * element, with the count of the busiest.
   *
   * @param counts empty if every element counts once
   * @return the new length
   */
  int add(int[] elements, int[] counts, int length) {
    int kept = units.areLines() ? addLines(elements, counts) : addGroups(elements, counts, length);
    rows++;
    return kept;
  }

  long weight(int unit) {
    return holders[unit] + repeats[unit];
  }

  int without(int unit) {
    return rows - holders[unit];
  }

  private int addLines(int[] elements, int[] counts) {
    for (int element : elements) {
      holders[element]++;
    }
    for (int i = 0; i < counts.length; i++) {
      repeats[elements[i]] += Math.max(1, counts[i]) - 1;
    }
    return elements.length;
  }

  private int addGroups(int[] elements, int[] counts, int length) {
    int kept = 0;
    for (int i = 0; i < length; kept++) {
      int first = i;
      int unit = units.of(elements[first]);
      do {
        i++;
      } while (i < length && units.of(elements[i]) == unit);
      elements[kept] = elements[first];
      if (lastHolder[unit] != rows) {
        lastHolder[unit] = rows;
        lastCount[unit] = 1;
        holders[unit]++;
      }
      if (counts.length > 0) {
        int busiest = lastCount[unit];
        for (int member = first; member < i; member++) {
          busiest = Math.max(busiest, counts[member]);
        }
        repeats[unit] += busiest - lastCount[unit];
        lastCount[unit] = busiest;
        counts[kept] = busiest;
      }
    }
    return kept;
  }
}
