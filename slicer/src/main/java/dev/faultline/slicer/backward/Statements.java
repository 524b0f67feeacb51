package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.Field;
import dev.faultline.slicer.code.Statement;
import dev.faultline.slicer.code.Statement.Op;
import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.label.Dependence;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Heap;
import dev.faultline.slicer.replay.Point;
import java.util.Objects;

/** The dependences of every statement but a call. */
final class Statements {
  private final Pass pass;
  private final Labels labels;
  private final Wants wants;
  private final Criteria criteria;

  Statements(Pass pass) {
    this.pass = pass;
    this.labels = pass.labels;
    this.wants = pass.wants;
    this.criteria = pass.criteria;
  }

  /**
   * Walks statements that need no operands, from the one before {@code to} back to {@code from}.
   */
  void walk(Frame frame, int from, int to) {
    Statement[] statements = frame.plan.body.statements;
    for (int i = to - 1; i >= from; i--) {
      Statement statement = statements[i];
      int label = wanted(frame, statement);
      switch (statement.op) {
        case BRANCH -> label = branch(frame, statement, label);
        case RETURN -> label = frame.plan.returnsValue ? labels.union(label, frame.result) : label;
        case CAUGHT ->
            frame.thrown = labels.union(frame.thrown, labels.visit(statement.line, label));
        case STATIC_READ -> staticRead(frame, statement, label);
        case STATIC_WRITE -> {
          Field field = frame.plan.field(statement);
          label =
              labels.union(label, data(wants.takeField(Heap.STATICS, field.id()), field.name()));
        }
        default -> {}
      }
      if (label != 0) {
        frame.want(statement.uses, include(frame, statement, label), labels);
      }
      frame.following = i;
    }
  }

  /** Who wants a statement for the register that it defines, or for the way it sent control. */
  int wanted(Frame frame, Statement statement) {
    int label = 0;
    if (statement.endsBlock) {
      label = frame.popControl(statement.depth - 1, labels);
      label = label == 0 ? 0 : labels.through(label, Dependence.CONTROL, "");
    }
    int def = statement.def;
    if (def != Statement.NONE && frame.registers[def] != 0) {
      label = labels.union(label, data(frame.registers[def], statement.name));
      frame.registers[def] = 0;
    }
    if ((frame.forced | frame.forcedHere | frame.missing) != 0 && statement.op != Op.CALL) {
      label = labels.union(label, criteria.forced(frame, statement));
    }
    return label;
  }

  /** Puts a statement in the slice, and returns the label for what it depends on. */
  int include(Frame frame, Statement statement, int label) {
    int onward = labels.visit(statement.line, label);
    frame.pushControl(statement.depth, onward, labels);
    return onward;
  }

  private int data(int label, String name) {
    return label == 0 ? 0 : labels.through(label, Dependence.DATA, name);
  }

  private int branch(Frame frame, Statement branch, int wanted) {
    int label = wanted;
    boolean own = criteria.isOwn(frame);
    if (frame.plan.test && own && frame.plan.untaken(branch, frame.following).fails) {
      label = labels.union(label, criteria.guard(frame, branch, label));
    }
    if (labels.covers(label, criteria.later)) {
      return label;
    }
    return labels.union(label, couldRun(frame, frame.plan.untaken(branch, frame.following)));
  }

  /** Who would have noticed if code with these effects had run. */
  int couldRun(Frame frame, Effects effects) {
    if (effects.mayThrow && criteria.isOwn(frame)) {
      return labels.union(
          couldWrite(frame, effects), labels.potential(criteria.later, Dependence.NOT_THROWN, ""));
    }
    return couldWrite(frame, effects);
  }

  /** Who wants something that code with these effects could have written, had it run. */
  int couldWrite(Frame frame, Effects effects) {
    int label;
    if (criteria.isOwn(frame) || frame.plan.method.isInitializer()) {
      label = wants.live.ofAny(effects.locations);
    } else {
      // Or each branch of every factory and cache that ever ran would count for every test.
      label = wants.live.ofAny(effects.directFields);
      label = labels.union(label, effects.directState ? frame.filled : 0);
    }
    for (int register : effects.registers) {
      label = labels.union(label, frame.registers[register]);
    }
    return label == 0 ? 0 : labels.potential(label, Dependence.BRANCH_NOT_TAKEN, "");
  }

  private void staticRead(Frame frame, Statement statement, int label) {
    if (label != 0) {
      Field field = frame.plan.field(statement);
      int location = pass.execution.program.locationOf(field);
      wants.wantField(Heap.STATICS, field.id(), location, labels.visit(statement.line, label));
    }
  }

  /** A statement threw, so it wrote nothing, and kept the rest of the method from running. */
  int threw(Frame frame, Statement statement) {
    int label = criteria.thrown(frame, statement);
    if (statement.op != Op.THROW
        && criteria.isOwn(frame)
        && !labels.covers(label, criteria.later)) {
      label = labels.union(label, couldWrite(frame, frame.plan.abandoned(statement)));
    }
    frame.following = statement.index;
    return label;
  }

  /** Handles the last statement of a segment if it needs the event's operands. */
  boolean access(Frame frame, Point point, Statement statement, int object, int index) {
    switch (statement.op) {
      case FIELD_READ -> {
        int label = read(frame, statement);
        if (label != 0 && point.opaqueField) {
          wants.wantWhole(object, label);
        }
        if (label != 0 && object != 0) {
          wants.wantField(object, Objects.requireNonNull(point.field).id(), point.location, label);
        }
      }
      case ARRAY_READ -> {
        int label = read(frame, statement);
        if (label != 0 && object != 0) {
          wants.wantPart(object, index, label);
        }
      }
      case FIELD_WRITE -> fieldWrite(frame, point, statement, object);
      case ARRAY_WRITE -> {
        int label = object == 0 ? 0 : data(wants.takeArrayCell(object, index), "array element");
        int missed = object == 0 ? 0 : wants.addressed(object);
        frame.filled = labels.union(frame.filled, missed);
        write(frame, statement, label, missed, "array element");
      }
      default -> {
        if (statement.op == Op.ALLOCATE && object != 0) {
          wants.forget(object);
        }
        return false;
      }
    }
    frame.following = statement.index;
    return true;
  }

  private int read(Frame frame, Statement statement) {
    int label = wanted(frame, statement);
    if (label != 0) {
      label = include(frame, statement, label);
      frame.want(statement.uses, label, labels);
    }
    return label;
  }

  private void fieldWrite(Frame frame, Point point, Statement statement, int object) {
    Field field = Objects.requireNonNull(point.field);
    int label = object == 0 ? 0 : wants.takeField(object, field.id());
    if (point.opaqueField) {
      label = labels.union(label, wants.anyState(object));
    }
    // An object under construction cannot have been mistaken for another.
    boolean fresh = statement.onThis && frame.plan.method.isConstructor();
    int missed = fresh ? 0 : wants.live.of(field.id());
    write(frame, statement, data(label, field.name()), missed, field.name());
  }

  /** {@code missed} is who wants a cell that the write could have hit with another address. */
  private void write(Frame frame, Statement statement, int hit, int missed, String name) {
    int label = labels.union(hit, wanted(frame, statement));
    if (label != 0) {
      frame.want(statement.uses, include(frame, statement, label), labels);
    }
    if (missed != 0 && criteria.isOwn(frame)) {
      int onward =
          include(frame, statement, labels.potential(missed, Dependence.WRONG_PLACE, name));
      frame.want(statement.base, onward, labels);
      frame.want(statement.arrayIndex, onward, labels);
    }
  }
}
