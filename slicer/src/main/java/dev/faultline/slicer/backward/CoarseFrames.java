package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.Field;
import dev.faultline.slicer.code.MethodCode;
import dev.faultline.slicer.label.Dependence;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Heap;
import dev.faultline.slicer.replay.Point;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** Frames without statements to follow. Each has one label, which all that it ran gets. */
final class CoarseFrames {
  private final Pass pass;
  private final Labels labels;

  CoarseFrames(Pass pass) {
    this.pass = pass;
    this.labels = pass.labels;
  }

  void exit(Frame frame) {
    MethodCode method = frame.plan.method;
    if (!frame.outside) {
      pass.execution.coarse.add(method);
    }
    frame.result = labels.union(frame.result, frame.thrown);
    // An initializer fills its own class, mostly with tables; other methods may write anywhere.
    if (!method.isInitializer()) {
      frame.result = labels.union(frame.result, pass.wants.live.ofAll());
      frame.result = labels.union(frame.result, pass.criteria.later);
    }
    forEachStatic(
        method,
        Opcodes.PUTSTATIC,
        field -> {
          int wanted = pass.wants.peek(Heap.STATICS, field.id());
          frame.result =
              labels.union(frame.result, labels.through(wanted, Dependence.DATA, field.name()));
        });
  }

  void step(Frame frame, Point point) {
    int label = frame.result;
    if (label == 0) {
      return;
    }
    for (int line : point.lines()) {
      labels.visit(line, label);
    }
    if (point.id == frame.plan.firstSite) {
      forEachStatic(
          frame.plan.method,
          Opcodes.GETSTATIC,
          field -> pass.wants.wantField(Heap.STATICS, field.id(), field.id(), label));
    }
  }

  private void forEachStatic(MethodCode method, int opcode, Consumer<Field> action) {
    for (AbstractInsnNode each : method.node.instructions) {
      if (each.getOpcode() == opcode) {
        action.accept(pass.execution.program.code.field((FieldInsnNode) each, false));
      }
    }
  }
}
