package dev.faultline.slicer.criteria;

import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.instance.Phase;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Step.Dependence;

/**
 * Failures that no statement shows: an exception that never came, or an end that never came. Their
 * criterion is every decision in the code that should have brought the event about.
 *
 * <p>Take {@code try { parse("x"); fail(); } catch (ParseException e) {}}. The pass meets {@code
 * fail()} first, and {@link #expectThrowBefore} notes its label for the try block. At the call of
 * {@code parse}, {@link #blame} hands the label on to the callee, in which every branch and
 * returned value takes it.
 */
public final class MissingEvents {
  private final Criteria criteria;
  private final PassState pass;
  private final Labels labels;
  private final FrameLocal<Awaited> frames = new FrameLocal<>(Awaited::new);
  private boolean any;

  /** The label of a timeout during which a thread waited for another. */
  private int blocked;

  /** The labels of the failures that a frame's instances are blamed for. */
  private static final class Awaited {
    /** For every branch and returned value, here and in the callees. */
    int everywhere;

    /** For the branches of this frame, which never ended. */
    int end;

    /** For the try block that should have thrown. */
    int inTryBlock;

    boolean tryBlockReached;

    /** The line whose branches belong to an inlined assertion, and not to the test. */
    int inlinedLine = Lines.NONE;

    /** For the callees of one call. */
    int inCall;

    long call;
  }

  MissingEvents(Criteria criteria, PassState pass) {
    this.criteria = criteria;
    this.pass = pass;
    this.labels = pass.labels;
  }

  /** Whether any event is missing. It is false for most tests, which then skip this class. */
  public boolean any() {
    return any;
  }

  private Awaited in(Frame frame) {
    any = true;
    return frames.get(frame);
  }

  /** The code that a call ran, as a callback, should have thrown. */
  void expectThrowIn(Instance call, int label) {
    Awaited awaited = in(call.frame);
    awaited.inCall = labels.union(awaited.call == call.id() ? awaited.inCall : 0, label);
    awaited.call = call.id();
  }

  /** The try block that holds a failure, or the one just before it, should have thrown. */
  void expectThrowBefore(Instance failure, int label) {
    Awaited awaited = in(failure.frame);
    awaited.inTryBlock = label;
    awaited.tryBlockReached = false;
  }

  /** The same, where the try block and the branches after it are part of an inlined assertion. */
  void expectThrowInlinedBefore(Instance failure, int label) {
    expectThrowBefore(failure, label);
    in(failure.frame).inlinedLine = failure.statement().line;
  }

  /** A handler starts, so the try block did throw. */
  public void caught(Frame frame) {
    Awaited awaited = frames.peek(frame);
    if (awaited != null) {
      awaited.inTryBlock = 0;
    }
  }

  /** A callee is blamed for what its call is blamed for. */
  public void descend(Frame caller, Frame callee) {
    Awaited awaited = frames.peek(caller);
    Instance call = caller.instance;
    if (awaited != null
        && awaited.inCall != 0
        && caller.call.isOpen()
        && awaited.call == call.id()) {
      int label = labels.through(awaited.inCall, Dependence.EXCEPTION, "");
      in(callee).everywhere =
          labels.via(call.statement().line, call.id(), label, callee.method().code.node.name);
    }
  }

  void exit(Frame frame) {
    boolean root = frame.relation().isOutermost();
    switch (criteria.scope.blamed()) {
      case OPEN_FRAMES -> {
        // An interrupt may have unwound the frames before the test was ended.
        if (frame.outcome() == Events.STILL_OPEN
            || (frame.threw() && (root || labels.fails(frame.thrown())))) {
          int timeout = missingEvent(Criterion.Kind.TIMEOUT, outermost(frame));
          in(frame).end = timeout;
          if (pass.execution.waiting.isBlocked()) {
            blocked = timeout;
            pass.readHidden(HiddenState.OPEN_FRAMES, timeout);
          }
        }
      }
      case TEST_METHOD -> {
        if ((root || frame.relation() == Relation.CALLBACK)
            && frame.method().test
            && frame.method().code.node.name.equals(criteria.scope.testMethod())) {
          in(frame).everywhere = missingEvent(Criterion.Kind.MISSING_EXCEPTION, frame);
        }
      }
      case ALL_ROOTS -> {
        if (root) {
          in(frame).everywhere = missingEvent(Criterion.Kind.MISSING_EXCEPTION, frame);
        }
      }
      case NOTHING, EARLIER_SPAN -> {}
    }
  }

  /** A frame of an earlier span never ended, so it may hold a lock that a later test waits for. */
  void leftBehind(Frame frame) {
    int threads = pass.execution.hidden.find(HiddenState.OPEN_FRAMES);
    if (pass.phase != Phase.TEST && threads != 0 && pass.live.whole(threads) != 0) {
      in(frame).end = labels.through(pass.live.whole(threads), Dependence.CONTROL, "");
    }
  }

  private static Frame outermost(Frame frame) {
    Frame root = frame;
    while (root.caller != null) {
      root = root.caller;
    }
    return root;
  }

  private int missingEvent(Criterion.Kind kind, Frame frame) {
    return criteria.addShared(
        kind, frame.call.isOpen() ? frame.instance.statement().line : frame.method().code.line(0));
  }

  /** What an instance is blamed for, because it ran where an exception or an end was awaited. */
  public int blame(Instance instance) {
    Awaited awaited = frames.peek(instance.frame);
    return labels.union(awaited == null ? 0 : blame(instance, awaited), couldHaveWoken(instance));
  }

  /**
   * Nothing shows what a waiting thread needed, so any decision, write or call may have lacked it.
   */
  private int couldHaveWoken(Instance instance) {
    if (blocked == 0) {
      return 0;
    }
    return switch (instance.statement().op) {
      case BRANCH, JUMP -> labels.potential(blocked, Dependence.BRANCH_NOT_TAKEN, "");
      case CALL, FIELD_WRITE, STATIC_WRITE, ARRAY_WRITE ->
          labels.potential(blocked, Dependence.WRONG_PLACE, "");
      default -> 0;
    };
  }

  private int blame(Instance instance, Awaited awaited) {
    Statement statement = instance.statement();
    int exception = labels.union(awaited.everywhere, inTryBlock(awaited, statement));
    boolean call = statement.op == Statement.Op.CALL;
    if (call) {
      expectThrowIn(instance, exception);
    }
    boolean branch = statement.op == Statement.Op.BRANCH;
    boolean decides =
        branch || (statement.op == Statement.Op.RETURN && instance.frame.method().returnsValue);
    boolean waits = statement.locks || (call && instance.next() < 0);
    // Any other statement could have thrown, or made another throw.
    return labels.union(
        branch || waits ? awaited.end : 0,
        decides
            ? labels.through(exception, Dependence.EXCEPTION, "")
            : labels.potential(
                statement.uses.length > 0 || call ? exception : 0, Dependence.NOT_THROWN, ""));
  }

  private static int inTryBlock(Awaited awaited, Statement statement) {
    if (statement.caught) {
      awaited.tryBlockReached = true;
      return awaited.inTryBlock;
    }
    // A branch of the test's own shows that the failure has nothing to do with an earlier try
    // block.
    boolean ownBranch =
        statement.op == Statement.Op.BRANCH
            && (statement.line != awaited.inlinedLine || statement.line == Lines.NONE);
    if (awaited.tryBlockReached || ownBranch) {
      awaited.inTryBlock = 0;
    }
    return 0;
  }
}
