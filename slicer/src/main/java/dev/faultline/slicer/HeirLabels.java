package dev.faultline.slicer;

import dev.faultline.slicer.code.Lines;
import dev.faultline.slicer.label.SetLabels;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Translates between heirs and the labels of one pass. Each distinct set is one criterion. */
final class HeirLabels {
  /** More distinct sets than this share criteria, which errs large. */
  private static final int MAX_GROUPS = 1024;

  private final SetLabels labels;
  private final Map<Heirs, Integer> known = new HashMap<>();
  private final List<Heirs> groups = new ArrayList<>();
  private final TIntObjectHashMap<Heirs> expanded = new TIntObjectHashMap<>();

  HeirLabels(SetLabels labels) {
    this.labels = labels;
  }

  int labelOf(Heirs heirs) {
    return known.computeIfAbsent(
        heirs,
        key -> {
          int number = known.size() % MAX_GROUPS;
          if (number == groups.size()) {
            groups.add(heirs);
          }
          groups.set(number, groups.get(number).union(heirs));
          return labels.criterion(number, Lines.NONE, false);
        });
  }

  /** Follows the unions that made a label, so that each costs one union of heirs. */
  Heirs heirsOf(int wanted) {
    TIntArrayList work = new TIntArrayList(new int[] {wanted});
    while (!work.isEmpty()) {
      int label = work.get(work.size() - 1);
      int first = labels.firstSource(label);
      int second = labels.secondSource(label);
      if (expanded.containsKey(label)) {
        work.removeAt(work.size() - 1);
      } else if (first == 0) {
        expanded.put(label, fromMembers(label));
      } else if (!expanded.containsKey(first)) {
        work.add(first);
      } else if (second == 0) {
        expanded.put(label, expanded.get(first).weakened());
      } else if (!expanded.containsKey(second)) {
        work.add(second);
      } else {
        expanded.put(label, expanded.get(first).union(expanded.get(second)));
      }
    }
    return expanded.get(wanted);
  }

  private Heirs fromMembers(int label) {
    Heirs[] all = {Heirs.NONE};
    labels.forEach(
        label,
        (number, inSlice) ->
            all[0] = all[0].union(inSlice ? groups.get(number) : groups.get(number).weakened()));
    return all[0];
  }
}
