package dev.faultline.agent.instrument;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds where a constructor initializes {@code this}, which no probe may touch before then. */
final class SuperCall {
  private SuperCall() {}

  /**
   * The one call that splits the code into before and after; null if the code has no such shape.
   */
  static @Nullable AbstractInsnNode find(MethodNode constructor) {
    AbstractInsnNode found = null;
    int allocations = 0;
    for (AbstractInsnNode node : constructor.instructions) {
      if (node.getOpcode() == Opcodes.NEW) {
        allocations++;
      } else if (Operands.isConstructor(node)) {
        if (allocations > 0) {
          allocations--;
        } else if (found == null) {
          found = node;
        } else {
          return null;
        }
      } else if (node instanceof FrameNode) {
        boolean uninitialized = ((FrameNode) node).local.contains(Opcodes.UNINITIALIZED_THIS);
        if (uninitialized != (found == null)) {
          return null;
        }
      }
    }
    return found;
  }
}
