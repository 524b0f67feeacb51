package dev.faultline.benchmarks.mutation;

import static dev.faultline.benchmarks.mutation.Operator.code;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.List;
import java.util.Optional;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Replacements that use another variable or field of the same type. */
final class WrongPlaces {
  private WrongPlaces() {}

  /** Whether the instruction names what a statement assigns or adds to. */
  static boolean writes(MethodBody body, AbstractInsnNode instruction) {
    return assigns(instruction) || body.readsTarget(instruction);
  }

  private static boolean assigns(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return (opcode >= ISTORE && opcode <= ASTORE) || opcode == PUTFIELD || opcode == PUTSTATIC;
  }

  static Optional<InsnList> variable(MethodBody body, AbstractInsnNode instruction) {
    if (!(instruction instanceof VarInsnNode use) || (use.getOpcode() > ALOAD && !assigns(use))) {
      return Optional.empty();
    }
    List<LocalVariableNode> inScope =
        body.inScope(use).stream()
            .filter(local -> !assigns(use) || !local.name.equals("this"))
            .toList();
    for (LocalVariableNode right : inScope) {
      for (LocalVariableNode wrong : inScope) {
        if (right.index == use.var && wrong.index != use.var && wrong.desc.equals(right.desc)) {
          return code(new VarInsnNode(use.getOpcode(), wrong.index));
        }
      }
    }
    return Optional.empty();
  }

  static Optional<InsnList> field(MethodBody body, AbstractInsnNode instruction) {
    if (!(instruction instanceof FieldInsnNode use) || !use.owner.equals(body.owner.name)) {
      return Optional.empty();
    }
    int opcode = use.getOpcode();
    boolean isStatic = opcode == GETSTATIC || opcode == PUTSTATIC;
    boolean finalAllowed =
        !assigns(use) || body.method.name.equals(isStatic ? "<clinit>" : "<init>");
    return body.owner.fields.stream()
        .filter(field -> field.desc.equals(use.desc) && !field.name.equals(use.name))
        .filter(field -> ((field.access & ACC_STATIC) != 0) == isStatic)
        .filter(field -> finalAllowed || (field.access & ACC_FINAL) == 0)
        .findFirst()
        .flatMap(field -> code(new FieldInsnNode(opcode, use.owner, field.name, field.desc)));
  }
}
