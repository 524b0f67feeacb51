package dev.faultline.agent.instrument;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;

/** Keeps stack map frames true without recomputing them, which would load classes. */
final class Frames {
  private Frames() {}

  /** A label that must stay on its NEW instruction. */
  private static final class Pin extends LabelNode {}

  static void addLocal(InsnList code, int local, String type) {
    for (AbstractInsnNode node : code) {
      if (node instanceof FrameNode) {
        FrameNode frame = (FrameNode) node;
        List<Object> locals = new ArrayList<>(frame.local);
        int slots = 0;
        for (Object each : locals) {
          slots += Opcodes.LONG.equals(each) || Opcodes.DOUBLE.equals(each) ? 2 : 1;
        }
        for (; slots < local; slots++) {
          locals.add(Opcodes.TOP);
        }
        locals.add(type);
        frame.local = locals;
      }
    }
  }

  static FrameNode ofHandler(int local, String type) {
    Object[] locals = new Object[local + 1];
    Arrays.fill(locals, Opcodes.TOP);
    locals[local] = type;
    return new FrameNode(Opcodes.F_NEW, local + 1, locals, 1, new Object[] {"java/lang/Throwable"});
  }

  /**
   * A frame names an uninitialized object by the label of its NEW, which may also be a jump target.
   * This gives each such NEW a label of its own, so that a probe can go between the two.
   */
  static void pinAllocations(InsnList code) {
    Map<LabelNode, LabelNode> pins = new HashMap<>();
    for (AbstractInsnNode node = code.getFirst(); node != null; node = node.getNext()) {
      if (node instanceof FrameNode) {
        pin(((FrameNode) node).local, code, pins);
        pin(((FrameNode) node).stack, code, pins);
      }
    }
  }

  private static void pin(List<Object> types, InsnList code, Map<LabelNode, LabelNode> pins) {
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i) instanceof LabelNode) {
        LabelNode label = (LabelNode) types.get(i);
        LabelNode pin = pins.get(label);
        if (pin == null) {
          AbstractInsnNode allocation = label;
          while (allocation.getOpcode() < 0) {
            allocation = allocation.getNext();
          }
          pin = new Pin();
          code.insertBefore(allocation, pin);
          pins.put(label, pin);
        }
        types.set(i, pin);
      }
    }
  }

  /** The node before which code goes that must run just before an instruction. */
  static AbstractInsnNode anchor(AbstractInsnNode instruction) {
    return instruction.getPrevious() instanceof Pin ? instruction.getPrevious() : instruction;
  }
}
