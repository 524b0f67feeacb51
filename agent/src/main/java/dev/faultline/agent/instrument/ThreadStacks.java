package dev.faultline.agent.instrument;

import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/** Scales the stack that a test asks for when it makes a thread, since traced frames are larger. */
final class ThreadStacks {
  private ThreadStacks() {}

  static void scale(InsnList code) {
    for (AbstractInsnNode node = code.getFirst(); node != null; node = node.getNext()) {
      if (node instanceof MethodInsnNode && endsWithStackSize((MethodInsnNode) node)) {
        code.insertBefore(node, ProbeCode.stackSize());
      }
    }
  }

  private static boolean endsWithStackSize(MethodInsnNode call) {
    return call.owner.equals("java/lang/Thread")
        ? call.name.equals("<init>") && call.desc.endsWith("J)V")
        : call.owner.equals("java/lang/Thread$Builder$OfPlatform") && call.name.equals("stackSize");
  }
}
