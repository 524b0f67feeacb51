package dev.faultline.slicer.dependence;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.replay.ResolvedSite;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** Frames without statements to follow. Each has one label, which all that it ran gets. */
final class UnmappedFrames {
  private final PassState pass;
  private final Labels labels;
  private final Criteria criteria;

  UnmappedFrames(PassState pass, Criteria criteria) {
    this.pass = pass;
    this.labels = pass.labels;
    this.criteria = criteria;
  }

  void exit(Frame frame) {
    MethodCode method = frame.method().code;
    if (frame.inTest()) {
      pass.execution.noteUnmapped(method);
    }
    frame.addResult(frame.thrown());
    // An initializer fills its own class, mostly with tables; other methods may write anywhere.
    if (!method.isInitializer()) {
      frame.addResult(pass.live.locations.ofAll());
      frame.addResult(criteria.later());
    }
    forEachStatic(
        method,
        Opcodes.PUTSTATIC,
        field ->
            frame.addResult(
                labels.data(pass.live.weakUpdate(Heap.STATICS, field.id()), field.name())));
  }

  void step(Frame frame, ResolvedSite site) {
    int label = frame.result();
    if (label == 0) {
      return;
    }
    for (int line : site.lines()) {
      labels.visit(line, Labels.NO_INSTANCE, label);
    }
    if (site.id == frame.method().firstSite) {
      forEachStatic(
          frame.method().code,
          Opcodes.GETSTATIC,
          field -> pass.live.addField(Heap.STATICS, field.id(), field.id(), label));
    }
  }

  private void forEachStatic(MethodCode method, int opcode, Consumer<Field> action) {
    for (AbstractInsnNode each : method.node.instructions) {
      if (each.getOpcode() == opcode) {
        action.accept(pass.execution.loaded.code.field((FieldInsnNode) each, false));
      }
    }
  }
}
