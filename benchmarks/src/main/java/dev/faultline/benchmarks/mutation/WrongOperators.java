package dev.faultline.benchmarks.mutation;

import static dev.faultline.benchmarks.mutation.Operator.code;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.JSR;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.NOP;

import java.util.Optional;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/** Replacements for arithmetic and conditions. */
final class WrongOperators {
  private WrongOperators() {}

  // The opcodes of one operation follow each other, for int, long, float and double.
  static Optional<InsnList> arithmetic(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof IincInsnNode increment) {
      return code(new IincInsnNode(increment.var, -increment.incr));
    }
    if (opcode < IADD || opcode > LXOR) {
      return Optional.empty();
    }
    int type = opcode < ISHL ? (opcode - IADD) % 4 : (opcode - ISHL) % 2;
    int wrong =
        switch (opcode - type) {
          case IADD -> ISUB + type;
          case ISUB -> IADD + type;
          case IMUL -> IDIV + type;
          case IDIV, IREM -> IMUL + type;
          case ISHL -> ISHR + type;
          case ISHR, IUSHR -> ISHL + type;
          case IAND -> IOR + type;
          case IOR, IXOR -> IAND + type;
          default -> NOP;
        };
    return code(new InsnNode(wrong));
  }

  static Optional<InsnList> boundary(AbstractInsnNode instruction) {
    return switch (instruction.getOpcode()) {
      case IFLT, IF_ICMPLT -> shifted(instruction, IFLE - IFLT);
      case IFLE, IF_ICMPLE -> shifted(instruction, IFLT - IFLE);
      case IFGT, IF_ICMPGT -> shifted(instruction, IFGE - IFGT);
      case IFGE, IF_ICMPGE -> shifted(instruction, IFGT - IFGE);
      default -> Optional.empty();
    };
  }

  // Each condition stands next to its opposite.
  static Optional<InsnList> negation(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    int first = opcode >= IFNULL ? IFNULL : IFEQ;
    return instruction instanceof JumpInsnNode && opcode != GOTO && opcode != JSR
        ? shifted(instruction, (opcode - first) % 2 == 0 ? 1 : -1)
        : Optional.empty();
  }

  private static Optional<InsnList> shifted(AbstractInsnNode jump, int distance) {
    return code(new JumpInsnNode(jump.getOpcode() + distance, ((JumpInsnNode) jump).label));
  }
}
