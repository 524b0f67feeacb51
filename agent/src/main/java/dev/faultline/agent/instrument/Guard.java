package dev.faultline.agent.instrument;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A jump of the agent's own, to a new label that gets its frame from {@link GuardFrames}. */
final class Guard extends JumpInsnNode {
  /** The instructions that test whether the thread records. */
  private static final int TEST_LENGTH = 4;

  Guard(int opcode) {
    super(opcode, new LabelNode());
  }

  /** Adds a jump that is taken while the thread records, or else while it only counts. */
  static Guard add(InsnList code, int countsLocal, boolean whileRecording) {
    Guard guard = new Guard(whileRecording ? Opcodes.IFNE : Opcodes.IFEQ);
    code.add(new VarInsnNode(Opcodes.ALOAD, countsLocal));
    code.add(new InsnNode(Opcodes.ICONST_0));
    code.add(new InsnNode(Opcodes.LALOAD));
    code.add(new InsnNode(Opcodes.L2I));
    code.add(guard);
    return guard;
  }

  /** The guard over a probe whose test starts with this instruction, if there is one. */
  static @Nullable Guard startingAt(AbstractInsnNode instruction) {
    AbstractInsnNode node = instruction;
    for (int i = 0; i < TEST_LENGTH && node != null; i++) {
      node = node.getNext();
    }
    return node instanceof Guard && node.getOpcode() == Opcodes.IFEQ ? (Guard) node : null;
  }
}
