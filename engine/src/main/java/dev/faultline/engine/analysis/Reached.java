package dev.faultline.engine.analysis;

import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Goals;
import dev.faultline.trace.Verdict;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What each test reached, by numbers that get their meaning at the end. Thread-safe. */
final class Reached {
  private final Map<SlicedTest, ElementSet> byTest = new HashMap<>();
  private final Map<ElementSet, ElementSet> distinct = new HashMap<>();
  private final BitSet outside = new BitSet();

  synchronized void add(SlicedTest test, int[] inTest, int[] forNoTest) {
    addOutside(forNoTest);
    if (test.verdict == Verdict.OUTSIDE) {
      addOutside(inTest);
    } else if (test.verdict != Verdict.SKIPPED) {
      byTest.put(test, distinct.computeIfAbsent(ElementSet.of(inTest), set -> set));
    }
  }

  /** The table gives each number's index among the goals, or -1. */
  synchronized <T> Goals<T> goals(List<T> all, int[] table, Map<SlicedTest, String> ids) {
    Map<ElementSet, ElementSet> renumbered = new HashMap<>();
    Map<String, ElementSet> byId = new HashMap<>();
    ids.forEach(
        (test, id) ->
            byId.put(
                id,
                renumbered.computeIfAbsent(
                    byTest.getOrDefault(test, ElementSet.EMPTY), set -> set.renumbered(table))));
    return new Goals<>(all, byId, ElementSet.of(outside.stream().toArray()).renumbered(table));
  }

  private void addOutside(int[] numbers) {
    for (int number : numbers) {
      outside.set(number);
    }
  }
}
