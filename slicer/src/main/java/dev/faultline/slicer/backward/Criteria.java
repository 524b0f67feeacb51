package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.Lines;
import dev.faultline.slicer.code.Statement;
import dev.faultline.slicer.code.Statement.Op;
import dev.faultline.slicer.label.Dependence;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.model.Model;
import dev.faultline.slicer.replay.Steps;
import dev.faultline.slicer.replay.Steps.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Recognizes the criteria of a test while the pass walks it, and gives each a label. */
final class Criteria {
  /** Further criteria that held are merged into one. */
  private static final int MAX_CHECKS = 2048;

  final List<Check> checks = new ArrayList<>();

  /** The union of the criteria met so far, all of which come later in time. */
  int later;

  private final Labels labels;
  private final Goal goal;
  private final boolean active;
  private final Map<Key, Integer> known = new HashMap<>();
  private int overflow;

  /**
   * Loops look it up millions of times, and a record's own methods are slow without the JIT's help.
   */
  private record Key(Check check, @Nullable Statement outer, @Nullable Statement own) {
    @Override
    public int hashCode() {
      return 31 * check.line() + (own == null ? 0 : own.index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && own == key.own
          && outer == key.outer
          && check.kind() == key.check.kind()
          && check.line() == key.check.line()
          && check.held() == key.check.held();
    }
  }

  Criteria(Labels labels, Goal goal) {
    this.labels = labels;
    this.goal = goal;
    this.active = !goal.equals(Goal.INHERITANCE);
  }

  /**
   * Whether a frame runs for the test at hand, rather than for an initializer or an earlier span.
   */
  boolean isOwn(Frame frame) {
    return active && !frame.outside;
  }

  private int labelOf(Check.Kind kind, Frame frame, Statement own, boolean held) {
    Statement outer = own;
    for (Frame at = frame; at.relation == Relation.DIRECT && at.caller != null; at = at.caller) {
      if (at.caller.call == null || (at.plan.test && !at.caller.plan.test)) {
        break;
      }
      outer = at.caller.call;
    }
    return labelOf(
        new Key(
            new Check(kind, outer.line == Lines.NONE ? own.line : outer.line, held), outer, own));
  }

  private int labelOf(Key key) {
    Integer label = known.get(key);
    if (label == null) {
      if (checks.size() >= MAX_CHECKS && key.check().held()) {
        return overflow;
      }
      label = labels.criterion(checks.size(), key.check().line(), !key.check().held());
      overflow = key.check().held() ? label : overflow;
      checks.add(key.check());
      known.put(key, label);
      later = labels.union(later, label);
    }
    return label;
  }

  int assertion(Frame frame, Statement call, Model model, boolean threw) {
    if (!isOwn(frame)) {
      return 0;
    }
    boolean failed = threw && goal.failed();
    boolean certain = model.fails || call.uses.length == 0;
    boolean missing = model.expectsThrow || (certain && call.caught);
    int label =
        labelOf(
            failed && missing ? Check.Kind.MISSING_EXCEPTION : Check.Kind.ASSERTION,
            frame,
            call,
            !failed);
    if (failed && model.expectsThrow) {
      frame.callForced = labels.union(frame.callForced, label);
    } else if (failed && certain) {
      expectThrow(frame, label);
    }
    return label;
  }

  private static void expectThrow(Frame frame, int label) {
    frame.missing = label;
    frame.inGuardedCode = false;
  }

  /** A branch in test code kept the test from failing. */
  int guard(Frame frame, Statement branch, int label) {
    return labels.fails(label) ? 0 : labelOf(Check.Kind.GUARD, frame, branch, true);
  }

  /** A {@code catch} clause in test code has started; {@code handler} is who wants it. */
  void caught(Frame frame, int handler) {
    frame.missing = 0;
    if (isOwn(frame) && !labels.fails(handler)) {
      frame.thrownHeld = true;
    }
  }

  /** Who wants the throw of this statement. */
  int thrown(Frame frame, Statement thrower) {
    int label = frame.thrown;
    Boolean held = frame.thrownHeld;
    if (held != null) {
      label = labels.union(label, labelOf(Check.Kind.EXCEPTION, frame, thrower, held));
      if (!held && frame.plan.test && thrower.op == Op.THROW && !thrower.rethrows) {
        expectThrow(frame, label);
      }
    }
    frame.thrown = 0;
    frame.thrownHeld = null;
    return label;
  }

  /** The pass enters a frame at its exit; {@code outcome} is the second operand of that step. */
  void exit(Frame frame, boolean threw, int outcome) {
    if (!isOwn(frame)) {
      return;
    }
    boolean root = frame.relation == Relation.ROOT || frame.relation == Relation.ORPHAN;
    boolean fromFramework = root || frame.relation == Relation.CALLBACK;
    if (threw
        && outcome != Steps.FAILED_ASSERTION
        && frame.thrown == 0
        && (frame.plan.test ? fromFramework : root && goal.failed())) {
      frame.thrownHeld = !goal.failed();
    }
    switch (goal.blame()) {
      case OPEN_FRAMES -> {
        // An interrupt may have unwound the frames before the test was ended.
        if (outcome == Steps.STILL_OPEN || (threw && (root || labels.fails(frame.thrown)))) {
          frame.forcedHere = standIn(Check.Kind.TIMEOUT, frame);
        }
      }
      case TEST_METHOD -> {
        if (fromFramework
            && frame.plan.test
            && frame.plan.method.node.name.equals(goal.testMethod())) {
          frame.forced = standIn(Check.Kind.MISSING_EXCEPTION, frame);
        }
      }
      case ALL_ROOTS ->
          frame.forced = root ? standIn(Check.Kind.MISSING_EXCEPTION, frame) : frame.forced;
      case NOTHING -> {}
    }
  }

  private int standIn(Check.Kind kind, Frame frame) {
    Frame root = frame;
    while (kind == Check.Kind.TIMEOUT && root.caller != null) {
      root = root.caller;
    }
    int line = root.call != null ? root.call.line : root.plan.method.line(0);
    for (Check each : checks) {
      line = each.kind() == kind && !each.held() ? each.line() : line;
    }
    return labelOf(new Key(new Check(kind, line, false), null, null));
  }

  /** What a statement gets because it ran where an exception or an end was awaited. */
  int forced(Frame frame, Statement statement) {
    int forced = labels.union(frame.forced, missing(frame, statement));
    if (statement.op == Op.CALL) {
      frame.callForced = labels.union(frame.callForced, forced);
    }
    boolean decides =
        statement.op == Op.BRANCH || (statement.op == Op.RETURN && frame.plan.returnsValue);
    boolean waits = statement.op == Op.CALL && frame.following < 0;
    int label = statement.op == Op.BRANCH || waits ? frame.forcedHere : 0;
    // Any other statement could have thrown, or made another throw.
    return labels.union(
        label,
        decides
            ? labels.through(forced, Dependence.EXCEPTION, "")
            : labels.potential(
                statement.uses.length > 0 || statement.op == Op.CALL ? forced : 0,
                Dependence.NOT_THROWN,
                ""));
  }

  /** The guarded code is the try block that holds the failure, or the one just before it. */
  private static int missing(Frame frame, Statement statement) {
    if (statement.caught) {
      frame.inGuardedCode = true;
      return frame.missing;
    }
    if (frame.inGuardedCode || statement.op == Op.BRANCH) {
      frame.missing = 0;
    }
    return 0;
  }
}
