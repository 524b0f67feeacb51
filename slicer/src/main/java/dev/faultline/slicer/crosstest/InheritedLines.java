package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.label.LaterCriteria;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.result.CriterionSlice;
import dev.faultline.slicer.result.LineSet;
import dev.faultline.slicer.result.LineSets;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns the criteria of each line into the lines of each criterion. Thousands of criteria inherit
 * the same lines, so they are split into classes, and each class's set is built once.
 *
 * <p>This is partition refinement. Say that lines 1 and 2 belong to criteria A, B and C, and line 3
 * to A and B. All start in the empty class. The batch {1, 2} moves all three into a child class,
 * and the batch {3} moves A and B into a child of that. A class's lines are the batches on its way
 * to the root.
 */
final class InheritedLines {
  private final Lines lines;
  private final LineSets interned;
  private final List<List<CriterionSlice>> readers;

  /** Class 0 is empty; each other class is its parent with one more batch of lines. */
  private final TIntArrayList parents = new TIntArrayList(new int[] {0});

  private final TIntArrayList batchOfClass = new TIntArrayList(new int[] {-1});
  private final List<int[]> batches = new ArrayList<>();
  private final TIntObjectHashMap<LineSet> sets = new TIntObjectHashMap<>();

  /** A bit for each line, to sort a set; all clear between two sets. */
  private final long[] marks;

  InheritedLines(Lines lines, LineSets interned, List<List<CriterionSlice>> readers) {
    this.marks = new long[lines.size() / Long.SIZE + 1];
    this.lines = lines;
    this.interned = interned;
    this.readers = readers;
  }

  void assign(TIntObjectHashMap<LaterCriteria> byLine) {
    Map<LaterCriteria, TIntArrayList> byCriteria = new HashMap<>();
    for (int line : lines.production(byLine.keys())) {
      byCriteria.computeIfAbsent(byLine.get(line), key -> new TIntArrayList()).add(line);
    }
    int[] classes = new int[2 * readers.size()];
    TIntArrayList children = new TIntArrayList(new int[] {0});
    byCriteria.forEach(
        (criteria, batch) -> {
          int firstNew = parents.size();
          criteria.forEach(
              bit -> {
                int parent = classes[bit];
                if (children.getQuick(parent) < firstNew) {
                  children.setQuick(parent, parents.size());
                  children.add(0);
                  parents.add(parent);
                  batchOfClass.add(batches.size());
                }
                classes[bit] = children.getQuick(parent);
              });
          batches.add(batch.toArray());
        });
    for (int i = 0; i < readers.size(); i++) {
      for (CriterionSlice criterion : readers.get(i)) {
        criterion.earlierRelevant = setOf(classes[2 * i]);
        criterion.earlierSlice = setOf(classes[2 * i + 1]);
      }
    }
  }

  private LineSet setOf(int number) {
    if (!sets.containsKey(number)) {
      int size = 0;
      for (int at = number; at != 0; at = parents.getQuick(at)) {
        for (int line : batches.get(batchOfClass.getQuick(at))) {
          marks[line >>> 6] |= 1L << line;
          size++;
        }
      }
      int[] ascending = new int[size];
      for (int word = 0, i = 0; i < size; marks[word++] = 0) {
        for (long rest = marks[word]; rest != 0; rest &= rest - 1) {
          ascending[i++] = word << 6 | Long.numberOfTrailingZeros(rest);
        }
      }
      sets.put(number, interned.of(ascending));
    }
    return sets.get(number);
  }
}
