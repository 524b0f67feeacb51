package dev.faultline.slicer.criteria;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.replay.Events;
import dev.faultline.spectra.Criterion;
import java.util.stream.IntStream;

/** Calls of assertions, and branches that keep a test from failing. */
public final class AssertionCriteria {
  private final Criteria criteria;
  private final MissingEvents missing;
  private final Labels labels;
  private final Events events;
  private final Heap heap;

  AssertionCriteria(Criteria criteria, MissingEvents missing, PassState pass) {
    this.criteria = criteria;
    this.missing = missing;
    this.labels = pass.labels;
    this.events = pass.execution.events;
    this.heap = pass.heap;
  }

  /** The label of a call whose model is a check. */
  public int call(Instance call, Model model) {
    if (!call.frame.inTest()) {
      return 0;
    }
    boolean failed = call.threw() && criteria.scope.failed();
    boolean certain = model.fails || call.statement().uses.length == 0;
    boolean neverThrown = model.expectsThrow || (certain && call.statement().caught);
    int label =
        criteria.add(
            failed && neverThrown ? Criterion.Kind.MISSING_EXCEPTION : Criterion.Kind.ASSERTION,
            call,
            !failed);
    if (failed && model.expectsThrow) {
      missing.expectThrowIn(call, label);
    }
    if (failed && model.expectsThrow && rethrows(call)) {
      missing.expectThrowInlinedBefore(call, label);
    } else if (failed && certain && !model.expectsThrow) {
      missing.expectThrowBefore(call, label);
    }
    return label;
  }

  /**
   * Kotlin inlines assertThrows as a try block, and hands JUnit a callback that only throws again.
   */
  private boolean rethrows(Instance call) {
    return IntStream.range(1, call.site().call().arity)
        .map(call::operand)
        .filter(operand -> operand > 0)
        .anyMatch(operand -> heap.type(operand).internalNames().get(0).contains("$$inlined$"));
  }

  /**
   * A call such as {@code catchThrowable} kept what its callback threw for the checks with this
   * label. If nothing was thrown, those that failed were waiting for an exception.
   */
  public void caughtFor(Instance call, int label) {
    int failed = labels.ofFailures(label);
    if (failed != 0 && !events.threw(call.event() - 1)) {
      missing.expectThrowIn(call, failed);
    }
  }

  /** The label of a branch in test code as a guard of a failure; {@code label} is what it has. */
  public int guard(Instance branch, int label) {
    Frame frame = branch.frame;
    return frame.inTest()
            && frame.method().unexecuted.untaken(branch.statement(), branch.next()).fails
            && !labels.fails(label)
        ? criteria.add(Criterion.Kind.GUARD, branch, true)
        : 0;
  }
}
