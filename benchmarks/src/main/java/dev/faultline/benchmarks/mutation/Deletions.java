package dev.faultline.benchmarks.mutation;

import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DASTORE;
import static org.objectweb.asm.Opcodes.DSTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SASTORE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Deletes a statement by dropping the operands of its last instruction. Its line stays. */
final class Deletions {
  private Deletions() {}

  static Optional<InsnList> of(MethodBody body, AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      return ofCall(call);
    } else if (opcode == IINC) {
      return plain(List.of(NOP));
    } else if (opcode >= IASTORE && opcode <= SASTORE) {
      return plain(List.of(opcode == LASTORE || opcode == DASTORE ? POP2 : POP, POP2));
    } else if (opcode == PUTFIELD || opcode == PUTSTATIC) {
      int value = pop(Type.getType(((FieldInsnNode) instruction).desc));
      return plain(opcode == PUTFIELD ? List.of(value, POP) : List.of(value));
    } else if (opcode >= ISTORE && opcode <= ASTORE) {
      // A first assignment must stay, or the method would not verify.
      int variable = ((VarInsnNode) instruction).var;
      if (body.inScope(instruction).stream().anyMatch(local -> local.index == variable)) {
        return plain(List.of(opcode == LSTORE || opcode == DSTORE ? POP2 : POP));
      }
    }
    return Optional.empty();
  }

  private static Optional<InsnList> ofCall(MethodInsnNode call) {
    Type result = Type.getReturnType(call.desc);
    boolean unused = result.getSize() == 0 || call.getNext().getOpcode() == pop(result);
    if (!unused || call.name.equals("<init>")) {
      return Optional.empty();
    }
    List<Integer> opcodes = new ArrayList<>(List.of(call.getOpcode() == INVOKESTATIC ? NOP : POP));
    for (Type argument : Type.getArgumentTypes(call.desc)) {
      opcodes.add(0, pop(argument));
    }
    if (result.getSize() > 0) {
      opcodes.add(result.getSize() == 2 ? LCONST_0 : ICONST_0);
    }
    return plain(opcodes);
  }

  private static int pop(Type type) {
    return type.getSize() == 2 ? POP2 : POP;
  }

  private static Optional<InsnList> plain(List<Integer> opcodes) {
    return Operator.code(opcodes.stream().map(InsnNode::new).toArray(AbstractInsnNode[]::new));
  }

  /** The lines before and after a statement in its method, and that of its nearest guard. */
  static Set<Integer> neighbours(MethodBody body, AbstractInsnNode statement, int ownLine) {
    TreeSet<Integer> lines = new TreeSet<>();
    int at = body.indexOf(statement);
    int line = 0;
    int guard = 0;
    for (AbstractInsnNode each : body.method.instructions) {
      if (each instanceof LineNumberNode number) {
        line = number.line;
        lines.add(line);
      } else if (each instanceof JumpInsnNode jump
          && jump.getOpcode() != GOTO
          && body.indexOf(jump) < at
          && at < body.indexOf(jump.label)) {
        guard = line;
      }
    }
    Set<Integer> found = new TreeSet<>();
    Optional.ofNullable(lines.lower(ownLine)).ifPresent(found::add);
    Optional.ofNullable(lines.higher(ownLine)).ifPresent(found::add);
    if (guard != 0) {
      found.add(guard);
    }
    return found;
  }
}
