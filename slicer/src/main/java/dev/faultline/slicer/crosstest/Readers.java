package dev.faultline.slicer.crosstest;

import dev.faultline.slicer.label.CriterionLabels;
import dev.faultline.slicer.label.LaterCriteria;
import dev.faultline.slicer.result.CriterionSlice;
import dev.faultline.slicer.result.SlicedTest;
import gnu.trove.list.array.TIntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * Numbers the criteria that inherit, for {@link LaterCriteria}. A reader is one criterion of a
 * failed test, or all the criteria of a passing test together.
 */
final class Readers {
  private final List<List<CriterionSlice>> criteria = new ArrayList<>();
  private final List<SlicedTest> tests = new ArrayList<>();
  private final TIntArrayList failed = new TIntArrayList();

  /** Returns the number of the test's first reader. */
  int add(SlicedTest test) {
    int first = criteria.size();
    if (test.failed()) {
      for (CriterionSlice each : test.criteria) {
        if (!each.criterion.held()) {
          failed.add(new int[] {2 * criteria.size(), 2 * criteria.size() + 1});
        }
        criteria.add(List.of(each));
      }
    } else {
      criteria.add(test.criteria);
    }
    tests.addAll(Collections.nCopies(criteria.size() - first, test));
    return first;
  }

  /** The bits of a label from the test's own pass. */
  static int[] bitsOf(CriterionLabels labels, int label, int first, SlicedTest test) {
    BitSet bits = new BitSet();
    labels.forEach(
        label,
        (criterion, inSlice) -> {
          int bit = test.failed() ? 2 * criterion : 0;
          bits.set(bit, bit + (inSlice ? 2 : 1));
        });
    return bits.stream().map(bit -> 2 * first + bit).toArray();
  }

  /** The failed criteria among the readers from this one on. */
  LaterCriteria failedFrom(int first) {
    return LaterCriteria.of(failed.grep(bit -> bit >= 2 * first));
  }

  void forEachTest(LaterCriteria some, Consumer<SlicedTest> action) {
    some.forEach(bit -> action.accept(tests.get(bit / 2)));
  }

  List<List<CriterionSlice>> criteria() {
    return criteria;
  }
}
