package dev.faultline.slicer.values;

import dev.faultline.slicer.program.MethodCode;
import dev.faultline.trace.Watchpoint.Place;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds where in a method's bytecode the value of a statement is on the operand stack. */
record Places(MethodCode method) {
  /** The types of the instructions that come in a row, such as ISTORE to ASTORE. */
  private static final String LOCALS = "IJFDL";

  private static final String CELLS = "IJFDLICI";

  /** What the instruction stores, returns, branches on or yields; null if there is none to see. */
  @Nullable Place valueAt(int index) {
    AbstractInsnNode node = method.instruction(index);
    int opcode = node.getOpcode();
    if (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE) {
      return before(
          index,
          variable(
              ((VarInsnNode) node).var,
              index + 1,
              top(index, LOCALS.charAt(opcode - Opcodes.ISTORE))));
    }
    if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      return before(index, top(index, CELLS.charAt(opcode - Opcodes.IASTORE)));
    }
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
      return before(index, letter(Type.getReturnType(method.node.desc)));
    }
    if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
      return before(index, letter(Type.getType(((FieldInsnNode) node).desc)));
    }
    if (opcode == Opcodes.ATHROW || opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
      return before(index, 'L');
    }
    if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
      return isSwitchOnCode(index) ? null : before(index, top(index, 'I'));
    }
    if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ICMPLE) {
      return condition(index, opcode);
    }
    char result = opcode == Opcodes.IINC ? 'I' : resultOf(index);
    return result == 0 ? null : place(index, true, String.valueOf(result), false);
  }

  /** One argument of a call, counted without the receiver. */
  Place argumentAt(int index, int argument) {
    StringBuilder stack = new StringBuilder();
    Arrays.stream(Type.getArgumentTypes(descriptor(index)))
        .skip(argument)
        .forEach(type -> stack.append(letter(type)));
    return place(index, false, stack.toString(), false);
  }

  private @Nullable Place condition(int index, int opcode) {
    if (opcode >= Opcodes.IF_ICMPEQ) {
      boolean characters =
          resultOf(index - 1) == 'C' || (isConstant(index - 1) && resultOf(index - 2) == 'C');
      return place(index, false, characters ? "CC" : "II", true);
    }
    int compared = method.instruction(index - 1).getOpcode() - Opcodes.LCMP;
    if (compared >= 0 && compared <= Opcodes.DCMPG - Opcodes.LCMP) {
      return place(index - 1, false, String.valueOf("JFFDD".charAt(compared)).repeat(2), true);
    }
    return before(index, top(index, 'I'));
  }

  /** A switch on an enum, a string or a pattern has a number of the compiler's making. */
  private boolean isSwitchOnCode(int index) {
    AbstractInsnNode key = method.instruction(index - 1);
    return key.getOpcode() == Opcodes.IALOAD
        || key instanceof InvokeDynamicInsnNode
        || (key instanceof MethodInsnNode call && call.name.matches("hashCode|ordinal"))
        || (key instanceof VarInsnNode load && variable(load.var, index, '?') == '?');
  }

  private boolean isConstant(int index) {
    return method.instruction(index).getOpcode() <= Opcodes.LDC;
  }

  /** The JVM has ints for booleans and characters, but what yields one often tells. */
  private char top(int index, char type) {
    char yielded = resultOf(index - 1);
    return type == 'I' && (yielded == 'Z' || yielded == 'C') ? yielded : type;
  }

  /** The type of what an instruction pushes; 0 if it is nothing, or of no interest. */
  private char resultOf(int index) {
    if (index < 0) {
      return 0;
    }
    AbstractInsnNode node = method.instruction(index);
    int opcode = node.getOpcode();
    if (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEDYNAMIC) {
      return letter(Type.getReturnType(descriptor(index)));
    }
    if (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC) {
      return letter(Type.getType(((FieldInsnNode) node).desc));
    }
    if (opcode >= Opcodes.ILOAD && opcode <= Opcodes.ALOAD) {
      // A constructor's own object may not be passed on before it is initialized.
      int slot = ((VarInsnNode) node).var;
      return slot == 0 && method.isConstructor()
          ? 0
          : variable(slot, index, LOCALS.charAt(opcode - Opcodes.ILOAD));
    }
    if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      return CELLS.charAt(opcode - Opcodes.IALOAD);
    }
    if (opcode >= Opcodes.IADD && opcode <= Opcodes.DNEG) {
      return LOCALS.charAt((opcode - Opcodes.IADD) % 4);
    }
    return switch (opcode) {
      case Opcodes.INSTANCEOF -> 'Z';
      case Opcodes.I2C -> 'C';
      case Opcodes.ARRAYLENGTH -> 'I';
      case Opcodes.CHECKCAST -> 'L';
      default -> 0;
    };
  }

  private char variable(int slot, int index, char otherwise) {
    for (LocalVariableNode each :
        Objects.requireNonNullElse(method.node.localVariables, List.<LocalVariableNode>of())) {
      if (each.index == slot
          && method.indexOf(each.start) <= index
          && index <= method.indexOf(each.end)) {
        char declared = letter(Type.getType(each.desc));
        return "IZC?".indexOf(otherwise) >= 0 && "IZC".indexOf(declared) >= 0
            ? declared
            : otherwise;
      }
    }
    return otherwise;
  }

  private String descriptor(int call) {
    return method.instruction(call) instanceof MethodInsnNode named
        ? named.desc
        : ((InvokeDynamicInsnNode) method.instruction(call)).desc;
  }

  private static char letter(Type type) {
    return switch (type.getSort()) {
      case Type.VOID -> 0;
      case Type.BYTE, Type.SHORT -> 'I';
      case Type.ARRAY, Type.OBJECT -> 'L';
      default -> type.getDescriptor().charAt(0);
    };
  }

  private Place before(int index, char type) {
    return place(index, false, String.valueOf(type), false);
  }

  private Place place(int index, boolean after, String stack, boolean compares) {
    return new Place(
        method.owner.name,
        method.signature,
        index,
        method.instruction(index).getOpcode(),
        after,
        stack,
        compares);
  }
}
