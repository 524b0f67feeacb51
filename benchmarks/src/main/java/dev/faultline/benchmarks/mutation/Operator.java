package dev.faultline.benchmarks.mutation;

import java.util.Locale;
import java.util.Optional;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;

/**
 * A kind of fault. Each replaces one instruction and leaves the types on the stack as they were.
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
  RETURN,
  /** Leaves out an assignment, or a call whose result is not used. */
  DELETION,
  /** Assigns or adds to another variable or field of the same type. */
  TARGET,
  /** Swaps two arguments of the same type. */
  SWAP,
  /** Calls another method of the same class and descriptor. */
  SIBLING,
  /** {@code break} for {@code continue}, or the reverse. */
  JUMP;

  /** Its name in ids and tables. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** What takes this instruction's place; empty if the operator does not apply to it. */
  Optional<InsnList> replace(MethodBody body, AbstractInsnNode instruction) {
    return switch (this) {
      case CONSTANT -> WrongValues.constant(instruction);
      case ARITHMETIC -> WrongOperators.arithmetic(instruction);
      case BOUNDARY -> WrongOperators.boundary(instruction);
      case NEGATION -> WrongOperators.negation(instruction);
      case VARIABLE ->
          WrongPlaces.writes(body, instruction)
              ? Optional.empty()
              : WrongPlaces.variable(body, instruction);
      case FIELD ->
          WrongPlaces.writes(body, instruction)
              ? Optional.empty()
              : WrongPlaces.field(body, instruction);
      case RETURN -> WrongValues.returned(body.method, instruction);
      case DELETION -> Deletions.of(body, instruction);
      case TARGET ->
          WrongPlaces.writes(body, instruction)
              ? WrongPlaces.variable(body, instruction)
                  .or(() -> WrongPlaces.field(body, instruction))
              : Optional.empty();
      case SWAP -> WrongCalls.swapped(instruction);
      case SIBLING -> WrongCalls.sibling(body, instruction);
      case JUMP -> WrongJumps.of(body, instruction);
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
