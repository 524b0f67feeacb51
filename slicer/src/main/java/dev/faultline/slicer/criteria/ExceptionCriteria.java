package dev.faultline.slicer.criteria;

import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.spectra.Criterion;

/** Throws that end a test, and those that test code catches. */
public final class ExceptionCriteria {
  private final Criteria criteria;
  private final MissingEvents missing;
  private final PassState pass;
  private final Labels labels;
  private final FrameLocal<NextThrow> next = new FrameLocal<>(NextThrow::new);

  /** What is known of the throw that the pass is about to meet in a frame. */
  private static final class NextThrow {
    boolean criterion;
    boolean held;
  }

  ExceptionCriteria(Criteria criteria, MissingEvents missing, PassState pass) {
    this.criteria = criteria;
    this.missing = missing;
    this.pass = pass;
    this.labels = pass.labels;
  }

  void exit(Frame frame) {
    boolean failed = criteria.scope.failed();
    boolean root = frame.relation().isOutermost();
    if (frame.threw()
        && frame.outcome() != Events.FAILED_ASSERTION
        && frame.thrown() == 0
        && (frame.method().test ? root || frame.relation() == Relation.CALLBACK : root && failed)) {
      expect(frame, !failed);
    }
  }

  /** A {@code catch} clause in test code starts. */
  public void caught(Frame frame) {
    if (frame.inTest() && !labels.fails(frame.thrown())) {
      expect(frame, true);
    }
  }

  private void expect(Frame frame, boolean held) {
    NextThrow coming = next.get(frame);
    coming.criterion = true;
    coming.held = held;
  }

  /** Adds to the label of an instance that threw its own, if the throw is a criterion. */
  public int thrown(Instance thrower, int handlers) {
    NextThrow coming = next.peek(thrower.frame);
    if (coming == null || !coming.criterion) {
      return handlers;
    }
    coming.criterion = false;
    int label =
        labels.union(handlers, criteria.add(Criterion.Kind.EXCEPTION, thrower, coming.held));
    int exception = thrower.frame.threw() ? thrower.frame.outcome() : 0;
    if (exception > 0 && isInspected(exception)) {
      pass.reachability.read(exception, thrower.visit(label), true);
    }
    Statement statement = thrower.statement();
    if (!coming.held
        && thrower.frame.method().test
        && statement.op == Statement.Op.THROW
        && !statement.rethrows) {
      missing.expectThrowBefore(thrower, label);
    }
    return label;
  }

  /** Whether the framework looked at an exception that left the test, as for its message. */
  private boolean isInspected(int exception) {
    String name = pass.heap.type(exception).internalNames().get(0).replace('/', '.');
    return pass.execution.hidden.find(HiddenState.EXPECTED_EXCEPTION) != 0
        || (criteria.scope.failed() && !pass.execution.span.failure.startsWith(name));
  }
}
