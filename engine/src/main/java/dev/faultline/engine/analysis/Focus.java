package dev.faultline.engine.analysis;

import dev.faultline.slicer.JvmSlicer;
import dev.faultline.slicer.result.CriterionSlice;
import dev.faultline.slicer.result.Extent;
import dev.faultline.slicer.result.LineSet;
import dev.faultline.slicer.result.SlicedTest;
import java.util.BitSet;
import java.util.List;

/** Slices only the passing tests that ran a suspect, since no other can have one in its slice. */
final class Focus {
  private Focus() {}

  static void slicePassingTests(List<JvmSlicer> jvms) {
    BitSet suspects = new BitSet();
    for (JvmSlicer jvm : jvms) {
      jvm.tests().stream().filter(SlicedTest::failed).forEach(test -> addSuspects(test, suspects));
    }

    for (JvmSlicer jvm : jvms) {
      jvm.sliceDeferred(test -> intersects(test.hit, suspects));
    }
  }

  private static void addSuspects(SlicedTest test, BitSet suspects) {
    if (test.extent() != Extent.COMPLETE) {
      add(test.hit, suspects);
    }
    for (CriterionSlice criterion : test.criteria) {
      add(criterion.relevant, suspects);
      add(criterion.earlierRelevant, suspects);
    }
  }

  private static void add(LineSet set, BitSet to) {
    for (int i = 0; i < set.size(); i++) {
      to.set(set.get(i));
    }
  }

  private static boolean intersects(LineSet set, BitSet lines) {
    for (int i = 0; i < set.size(); i++) {
      if (lines.get(set.get(i))) {
        return true;
      }
    }
    return false;
  }
}
