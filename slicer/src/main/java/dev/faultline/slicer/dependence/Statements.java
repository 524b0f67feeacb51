package dev.faultline.slicer.dependence;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.criteria.MissingEvents;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.potential.PotentialDependences;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Statement;
import dev.faultline.spectra.Step.Dependence;

/** Control dependence, and data dependence through locals and static fields. */
final class Statements {
  private final PassState pass;
  private final Labels labels;
  private final Criteria criteria;
  private final MissingEvents missing;
  private final PotentialDependences potential;

  Statements(PassState pass, Criteria criteria, PotentialDependences potential) {
    this.pass = pass;
    this.labels = pass.labels;
    this.criteria = criteria;
    this.missing = criteria.missing;
    this.potential = potential;
  }

  /**
   * Walks instances that need no operands, from the one before {@code end} back to {@code start}.
   */
  void walk(Frame frame, int start, int end, int event) {
    if (start < end) {
      walkSome(frame, start, end, event);
    }
  }

  private void walkSome(Frame frame, int start, int end, int event) {
    Statement[] statements = frame.method().body.statements;
    Instance instance = frame.instance;
    for (int i = end - 1; i >= start; i--) {
      Statement statement = statements[i];
      instance.moveTo(statement, event);
      int label = labelOf(instance);
      if (statement.op != Statement.Op.COMPUTE) {
        label = byOperation(instance, label);
      }
      if (label != 0) {
        instance.includeWithUses(label);
      }
    }
  }

  private int byOperation(Instance instance, int label) {
    Frame frame = instance.frame;
    switch (instance.statement().op) {
      case BRANCH -> {
        int guard = frame.method().test ? criteria.assertions.guard(instance, label) : 0;
        return potential.ofBranch(instance, labels.union(label, guard));
      }
      case JUMP -> {
        return potential.ofJump(instance, label);
      }
      case RETURN -> {
        if (frame.outcome() > 0) {
          potential.atReturn(instance);
        }
        return frame.method().returnsValue ? labels.union(label, frame.result()) : label;
      }
      case STATIC_WRITE -> {
        Field field = frame.method().field(instance.statement());
        return labels.union(
            label, labels.data(pass.live.updateField(Heap.STATICS, field.id()), field.name()));
      }
      case STATIC_READ -> staticRead(instance, label);
      case CAUGHT -> frame.addThrown(instance.visit(label));
      default -> {}
    }
    return label;
  }

  /** The label of the instances that it controls, and of those that use the local it defines. */
  int labelOf(Instance instance) {
    Statement statement = instance.statement();
    Frame frame = instance.frame;
    int label = pass.ofAll;
    if (statement.endsBlock) {
      int controlled = frame.control.popBelow(statement.depth - 1);
      label = controlled == 0 ? label : labels.through(controlled, Dependence.CONTROL, "");
    }
    if (statement.def != Statement.NONE && frame.registers.get(statement.def) != 0) {
      label =
          labels.union(label, labels.local(frame.registers.kill(statement.def), statement.name));
    }
    return missing.any() && statement.op != Statement.Op.CALL
        ? labels.union(label, missing.blame(instance))
        : label;
  }

  private void staticRead(Instance read, int label) {
    if (label != 0) {
      Field field = read.frame.method().field(read.statement());
      int location = pass.execution.loaded.locationOf(field);
      pass.live.addField(Heap.STATICS, field.id(), location, read.visit(label));
    }
  }
}
