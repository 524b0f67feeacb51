package dev.faultline.slicer;

import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.RoaringBitmap;

/**
 * Turns "who wants each line" into "which lines each criterion wants". Thousands of criteria
 * inherit the same lines, so they are split into classes, and each class's set is built once.
 */
final class InheritedLines {
  private final Slicer slicer;
  private final List<SlicedCheck> checks;

  /** Class 0 is empty; each other class is its parent with one more batch of lines. */
  private final TIntArrayList parents = new TIntArrayList(new int[] {0});

  private final TIntArrayList batchOfClass = new TIntArrayList(new int[] {-1});
  private final List<TIntArrayList> batches = new ArrayList<>();
  private final TIntObjectHashMap<LineSet> sets = new TIntObjectHashMap<>();

  InheritedLines(Slicer slicer, List<SlicedCheck> checks) {
    this.slicer = slicer;
    this.checks = checks;
  }

  void assign(TIntObjectHashMap<RoaringBitmap> byLine) {
    Map<RoaringBitmap, TIntArrayList> byDemanders = new HashMap<>();
    for (int line : byLine.keys()) {
      if (slicer.code.lines.get(line).production()) {
        byDemanders.computeIfAbsent(byLine.get(line), key -> new TIntArrayList()).add(line);
      }
    }
    int[] classes = new int[2 * checks.size()];
    TIntArrayList children = new TIntArrayList(new int[] {0});
    byDemanders.forEach(
        (demanders, lines) -> {
          int firstNew = parents.size();
          for (IntIterator bits = demanders.getIntIterator(); bits.hasNext(); ) {
            int bit = bits.next();
            int parent = classes[bit];
            if (children.getQuick(parent) < firstNew) {
              children.setQuick(parent, parents.size());
              children.add(0);
              parents.add(parent);
              batchOfClass.add(batches.size());
            }
            classes[bit] = children.getQuick(parent);
          }
          batches.add(lines);
        });
    for (int i = 0; i < checks.size(); i++) {
      checks.get(i).earlierRelevant = setOf(classes[2 * i]);
      checks.get(i).earlierSlice = setOf(classes[2 * i + 1]);
    }
  }

  private LineSet setOf(int number) {
    if (!sets.containsKey(number)) {
      TIntArrayList lines = new TIntArrayList();
      for (int at = number; at != 0; at = parents.getQuick(at)) {
        TIntArrayList batch = batches.get(batchOfClass.getQuick(at));
        for (int i = 0; i < batch.size(); i++) {
          lines.add(batch.getQuick(i));
        }
      }
      lines.sort();
      sets.put(number, slicer.intern(lines.toArray()));
    }
    return sets.get(number);
  }
}
