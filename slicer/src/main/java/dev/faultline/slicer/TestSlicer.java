package dev.faultline.slicer;

import dev.faultline.slicer.SlicedTest.Extent;
import dev.faultline.slicer.backward.BackwardPass;
import dev.faultline.slicer.backward.Check;
import dev.faultline.slicer.backward.Goal;
import dev.faultline.slicer.backward.Goal.Blame;
import dev.faultline.slicer.backward.Plans;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.label.SetLabels;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.Verdict;
import gnu.trove.list.array.TIntArrayList;
import java.util.ArrayList;
import java.util.List;

/** Slices one test within its own span. One per thread. */
final class TestSlicer {
  private final Slicer slicer;
  private final Plans plans;
  private final Inheritance inheritance;
  private final SetLabels labels = new SetLabels();

  TestSlicer(Slicer slicer, Plans plans, Inheritance inheritance) {
    this.slicer = slicer;
    this.plans = plans;
    this.inheritance = inheritance;
  }

  void slice(Execution execution, int position, SlicedTest test) {
    if (execution.span.has(TraceFormat.TAIL_CUT)) {
      boolean died = test.verdict == Verdict.DIED;
      test.approximate(Extent.UNKNOWN, died ? "the JVM died" : "the trace budget was reached");
      if (!test.failed()) {
        return;
      }
    }
    Goal goal =
        new Goal(
            test.failed(),
            isTimeout(test) ? Blame.OPEN_FRAMES : Blame.NOTHING,
            methodOf(test.name));
    BackwardPass pass = run(execution, goal);
    // A failure that no statement shows, such as an expected exception that never came.
    for (Blame blame : List.of(Blame.TEST_METHOD, Blame.ALL_ROOTS)) {
      if (test.failed() && pass.checks().stream().allMatch(Check::held)) {
        goal = goal.blaming(blame);
        pass = run(execution, goal);
      }
    }
    test.checks = collect(pass.checks());
    test.unrecorded = slicer.intern(execution.unrecordedLines);
    inheritance.add(position, test, pass, labels);
    if (test.failed()) {
      ChainLabels chains = new ChainLabels("");
      BackwardPass again = new BackwardPass(execution, plans, chains, goal);
      again.run();
      test.addChains(chains.shortest());
      inheritance.addChains(position, test, again, chains);
    }
    if (test.extent != Extent.UNKNOWN) {
      judge(execution, test);
    }
  }

  private static void judge(Execution execution, SlicedTest test) {
    if (!execution.coarse.isEmpty()) {
      String method = execution.coarse.iterator().next().toString();
      test.approximate(Extent.UNKNOWN, method + " is too large to trace, or Soot cannot map it");
    } else if (test.verdict == Verdict.DIED) {
      test.approximate(Extent.TAIL_ONLY, "the JVM died");
    } else if (execution.span.has(TraceFormat.HEAD_CUT)) {
      test.approximate(Extent.TAIL_ONLY, "the trace budget was reached, so only the end is sliced");
    } else {
      test.extent = Extent.COMPLETE;
    }
  }

  private BackwardPass run(Execution execution, Goal goal) {
    labels.clear();
    BackwardPass pass = new BackwardPass(execution, plans, labels, goal);
    pass.run();
    return pass;
  }

  private static boolean isTimeout(SlicedTest test) {
    String exception = test.failure.lines().findFirst().orElse("");
    return test.verdict == Verdict.TIMED_OUT
        || test.verdict == Verdict.DIED
        || exception.contains("TimedOut")
        || exception.contains("timed out after")
        || exception.contains("ThreadTimeoutException");
  }

  private static String methodOf(String id) {
    String method = id.substring(id.indexOf('#') + 1);
    return method.contains("[") ? method.substring(0, method.indexOf('[')) : method;
  }

  private List<SlicedCheck> collect(List<Check> checks) {
    TIntArrayList[] sets = new TIntArrayList[2 * checks.size()];
    for (int i = 0; i < sets.length; i++) {
      sets[i] = new TIntArrayList();
    }
    for (int line : slicer.code.lines.production(labels.lines())) {
      labels.forEach(
          labels.labelOf(line),
          (criterion, inSlice) -> {
            sets[2 * criterion + 1].add(line);
            if (inSlice) {
              sets[2 * criterion].add(line);
            }
          });
    }
    List<SlicedCheck> sliced = new ArrayList<>(checks.size());
    for (int i = 0; i < checks.size(); i++) {
      LineSet slice = slicer.intern(sets[2 * i].toArray());
      sliced.add(new SlicedCheck(checks.get(i), slice, slicer.intern(sets[2 * i + 1].toArray())));
    }
    return sliced;
  }
}
