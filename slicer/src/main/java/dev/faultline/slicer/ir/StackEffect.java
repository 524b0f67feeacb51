package dev.faultline.slicer.ir;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;

/** How many stack slots an instruction pops and pushes. LDC and INVOKEDYNAMIC are not covered. */
public final class StackEffect {
  // Sixteen opcodes to a group. A dash depends on the instruction's operands.
  private static final String POPS =
      "0000000000000000"
          + "0000000000000000"
          + "0000000000000022"
          + "2222221212100000"
          + "0000000000000003"
          + "4343333121232342"
          + "2424242424242424"
          + "2424121223232324"
          + "2424011122211122"
          + "2111422441111112"
          + "2222222000111212"
          + "10---------01111"
          + "11110-11";
  private static final String PUSHES =
      "0111111112211122"
          + "11---12121000000"
          + "0000000000000012"
          + "1211110000000000"
          + "0000000000000000"
          + "0000000002344562"
          + "1212121212121212"
          + "1212121212121212"
          + "1212021211212212"
          + "1111111110000000"
          + "0000000010000000"
          + "00---------11110"
          + "11000100";

  private StackEffect() {}

  /** By how many slots any instruction makes the stack grow. */
  public static int growth(AbstractInsnNode node) {
    AbstractInsnNode plain = Unfolder.withoutConstants(node);
    return pushes(plain) - pops(plain);
  }

  static int pops(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (node instanceof FieldInsnNode field) {
      int object = opcode >= Opcodes.GETFIELD ? 1 : 0;
      return object + (isWrite(opcode) ? Type.getType(field.desc).getSize() : 0);
    }
    if (node instanceof MethodInsnNode call) {
      int withReceiver = Type.getArgumentsAndReturnSizes(call.desc) >> 2;
      return opcode == Opcodes.INVOKESTATIC ? withReceiver - 1 : withReceiver;
    }
    return node instanceof MultiANewArrayInsnNode array ? array.dims : POPS.charAt(opcode) - '0';
  }

  static int pushes(AbstractInsnNode node) {
    if (node instanceof FieldInsnNode field) {
      return isWrite(node.getOpcode()) ? 0 : Type.getType(field.desc).getSize();
    }
    if (node instanceof MethodInsnNode call) {
      return Type.getArgumentsAndReturnSizes(call.desc) & 3;
    }
    return PUSHES.charAt(node.getOpcode()) - '0';
  }

  private static boolean isWrite(int opcode) {
    return opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC;
  }
}
