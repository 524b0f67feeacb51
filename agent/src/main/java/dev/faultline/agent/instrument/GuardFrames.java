package dev.faultline.agent.instrument;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives the guards' labels their frames, which follow from the method's own without loading a
 * class.
 */
final class GuardFrames {
  private GuardFrames() {}

  /** The locals after {@code lastLocal} are the probes' own, and hold nothing between them. */
  static void add(String owner, MethodNode method, int lastLocal) {
    AnalyzerAdapter types =
        new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
    for (AbstractInsnNode node = method.instructions.getFirst();
        node != null;
        node = node.getNext()) {
      if (node instanceof LabelNode) {
        ((LabelNode) node).getLabel().info = node;
      } else if (node.getOpcode() == Opcodes.NEW && !(node.getPrevious() instanceof LabelNode)) {
        LabelNode name = new LabelNode();
        method.instructions.insertBefore(node, name);
        name.getLabel().info = name;
        name.accept(types);
      }
      if (node instanceof Guard && types.locals != null && !hasFrame(((Guard) node).label)) {
        int tested = node.getOpcode() == Opcodes.GOTO ? 0 : 1;
        Object[] locals = slotsToTypes(types.locals.subList(0, lastLocal + 1));
        Object[] stack = slotsToTypes(types.stack.subList(0, types.stack.size() - tested));
        method.instructions.insert(
            ((Guard) node).label,
            new FrameNode(Opcodes.F_NEW, locals.length, locals, stack.length, stack));
      }
      node.accept(types);
    }
  }

  /** Whether the method has a frame of its own at this place. Two may not share one. */
  private static boolean hasFrame(LabelNode label) {
    AbstractInsnNode node = label;
    while (node != null && node.getOpcode() < 0 && !(node instanceof FrameNode)) {
      node = node.getNext();
    }
    return node instanceof FrameNode;
  }

  private static Object[] slotsToTypes(List<Object> slots) {
    List<Object> types = new ArrayList<>(slots.size());
    for (int i = 0; i < slots.size(); i++) {
      Object type = slots.get(i);
      types.add(type instanceof Label ? ((Label) type).info : type);
      i += Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 1 : 0;
    }
    return types.toArray();
  }
}
