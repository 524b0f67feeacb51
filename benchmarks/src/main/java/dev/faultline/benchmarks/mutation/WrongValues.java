package dev.faultline.benchmarks.mutation;

import static dev.faultline.benchmarks.mutation.Operator.code;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.DADD;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DCONST_1;
import static org.objectweb.asm.Opcodes.FADD;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_1;
import static org.objectweb.asm.Opcodes.FCONST_2;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.SIPUSH;

import java.util.Optional;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Replacements for constants and returned values. */
final class WrongValues {
  private WrongValues() {}

  static Optional<InsnList> constant(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
      // 1 may stand for true.
      return load(opcode == ICONST_1 ? 0 : opcode - ICONST_0 + 1);
    }
    return switch (opcode) {
      case LCONST_0, LCONST_1 -> load(opcode - LCONST_0 + 1L);
      case FCONST_0, FCONST_1, FCONST_2 -> load(opcode - FCONST_0 + 1f);
      case DCONST_0, DCONST_1 -> load(opcode - DCONST_0 + 1d);
      case BIPUSH, SIPUSH -> load(((IntInsnNode) instruction).operand + 1);
      case LDC -> pooled(((LdcInsnNode) instruction).cst);
      default -> Optional.empty();
    };
  }

  private static Optional<InsnList> pooled(Object value) {
    if (value instanceof Integer number) {
      return load(number + 1);
    } else if (value instanceof Long number) {
      return load(number + 1);
    } else if (value instanceof Float number) {
      return load(number + 1);
    } else if (value instanceof Double number) {
      return load(number + 1);
    }
    return value instanceof String text ? load(text + "x") : Optional.empty();
  }

  private static Optional<InsnList> load(Object value) {
    return code(new LdcInsnNode(value));
  }

  static Optional<InsnList> returned(MethodNode method, AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode < IRETURN || opcode > ARETURN) {
      return Optional.empty();
    }
    return switch (Type.getReturnType(method.desc).getSort()) {
      case Type.BOOLEAN -> plain(ICONST_1, IXOR, opcode);
      case Type.LONG -> plain(LCONST_1, LADD, opcode);
      case Type.FLOAT -> plain(FCONST_1, FADD, opcode);
      case Type.DOUBLE -> plain(DCONST_1, DADD, opcode);
      case Type.OBJECT, Type.ARRAY -> plain(POP, ACONST_NULL, opcode);
      default -> plain(ICONST_1, IADD, opcode);
    };
  }

  private static Optional<InsnList> plain(int first, int second, int third) {
    return code(new InsnNode(first), new InsnNode(second), new InsnNode(third));
  }
}
