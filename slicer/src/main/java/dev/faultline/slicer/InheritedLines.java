package dev.faultline.slicer;

import dev.faultline.slicer.label.Heirs;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns "who wants each line" into "which lines each criterion wants". Thousands of criteria
 * inherit the same lines, so they are split into classes, and each class's set is built once.
 */
final class InheritedLines {
  private final Slicer slicer;
  private final List<List<SlicedCheck>> heirs;

  /** Class 0 is empty; each other class is its parent with one more batch of lines. */
  private final TIntArrayList parents = new TIntArrayList(new int[] {0});

  private final TIntArrayList batchOfClass = new TIntArrayList(new int[] {-1});
  private final List<int[]> batches = new ArrayList<>();
  private final TIntObjectHashMap<LineSet> sets = new TIntObjectHashMap<>();

  /** A bit for each line, to sort a set; all clear between two sets. */
  private final long[] marks;

  InheritedLines(Slicer slicer, List<List<SlicedCheck>> heirs) {
    this.marks = new long[slicer.code.lines.size() / Long.SIZE + 1];
    this.slicer = slicer;
    this.heirs = heirs;
  }

  void assign(TIntObjectHashMap<Heirs> byLine) {
    Map<Heirs, TIntArrayList> byDemanders = new HashMap<>();
    for (int line : slicer.code.lines.production(byLine.keys())) {
      byDemanders.computeIfAbsent(byLine.get(line), key -> new TIntArrayList()).add(line);
    }
    int[] classes = new int[2 * heirs.size()];
    TIntArrayList children = new TIntArrayList(new int[] {0});
    byDemanders.forEach(
        (demanders, lines) -> {
          int firstNew = parents.size();
          demanders.forEach(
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
          batches.add(lines.toArray());
        });
    for (int i = 0; i < heirs.size(); i++) {
      for (SlicedCheck check : heirs.get(i)) {
        check.earlierRelevant = setOf(classes[2 * i]);
        check.earlierSlice = setOf(classes[2 * i + 1]);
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
      sets.put(number, slicer.intern(ascending));
    }
    return sets.get(number);
  }
}
