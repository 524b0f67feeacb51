package dev.faultline.benchmarks.oracle;

import java.util.Optional;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/**
 * A kind of fault. Each replaces one instruction and leaves the types on the stack as they were.
 * None deletes a statement or changes what it assigns to: no line would be left to blame.
 */
public enum Operator {
  /** 0 for 1, n + 1 for n, or a longer string. */
  CONSTANT,
  /** Minus for plus, division for multiplication, or for and, and so on. */
  ARITHMETIC,
  /** Less or equal for less, and so on. */
  BOUNDARY,
  /** The opposite condition. */
  NEGATION,
  /** Reads another local variable of the same type. */
  VARIABLE,
  /** Reads another field of the same class and type. */
  FIELD,
  /** Returns the opposite, one more, or null. */
  RETURN;

  /** What takes this instruction's place; empty if the operator does not apply to it. */
  Optional<InsnList> replace(ClassNode owner, MethodNode method, AbstractInsnNode instruction) {
    return switch (this) {
      case CONSTANT -> WrongValues.constant(instruction);
      case ARITHMETIC -> WrongOperators.arithmetic(instruction);
      case BOUNDARY -> WrongOperators.boundary(instruction);
      case NEGATION -> WrongOperators.negation(instruction);
      case VARIABLE -> WrongValues.variable(method, instruction);
      case FIELD -> WrongValues.field(owner, instruction);
      case RETURN -> WrongValues.returned(method, instruction);
    };
  }

  static Optional<InsnList> code(AbstractInsnNode... instructions) {
    InsnList list = new InsnList();
    for (AbstractInsnNode instruction : instructions) {
      list.add(instruction);
    }
    return Optional.of(list);
  }
}
