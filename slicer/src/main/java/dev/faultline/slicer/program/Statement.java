package dev.faultline.slicer.program;

import org.jspecify.annotations.Nullable;

/**
 * One Jimple statement, reduced to what slicing needs. Locals are numbered registers; {@link #NONE}
 * stands for a constant or for no operand. Nothing changes once the body is published.
 */
public final class Statement {
  public static final int NONE = -1;
  public static final int[] NO_REGISTERS = {};

  /** What the statement does. */
  public enum Op {
    /** Computes from registers alone, or does nothing. */
    COMPUTE,
    ALLOCATE,
    BRANCH,
    /** A {@code break}, {@code continue} or early {@code return} that is all its line does. */
    JUMP,
    RETURN,
    THROW,
    CAUGHT,
    FIELD_READ,
    FIELD_WRITE,
    STATIC_READ,
    STATIC_WRITE,
    ARRAY_READ,
    ARRAY_WRITE,
    CALL
  }

  /** The position in the body. */
  public final int index;

  /** The bytecode instruction that it came from. */
  public final int instruction;

  public final int line;
  public Op op = Op.COMPUTE;
  public int def = NONE;

  /** The source name of the register that it defines; empty for a temporary. */
  public String name = "";

  public int[] uses = NO_REGISTERS;

  /** The registers that can make it throw. */
  public int[] causes = NO_REGISTERS;

  /** The receiver, or the object or array that is accessed. */
  public int base = NONE;

  public int arrayIndex = NONE;
  public int[] arguments = NO_REGISTERS;

  /** Where control goes next, not counting exceptions. */
  public int[] successors = NO_REGISTERS;

  public int block;
  public boolean endsBlock;

  /** The depth of its block in the post-dominator tree, whose root is the exit. */
  public int depth;

  /** Whether a {@code catch} clause covers it. */
  public boolean caught;

  /** Where its base register comes from, looking through copies and casts. */
  public @Nullable Statement source;

  /** Whether its base is {@code this}. */
  public boolean onThis;

  /** A throw of what a {@code finally} or {@code synchronized} block caught. */
  public boolean rethrows;

  /** Whether it enters a monitor. */
  public boolean locks;

  public Statement(int index, int instruction, int line) {
    this.index = index;
    this.instruction = instruction;
    this.line = line;
  }

  /** Whether it reads or writes a field of an object or a cell of an array. */
  public boolean accessesObject() {
    return op == Op.FIELD_READ
        || op == Op.FIELD_WRITE
        || op == Op.ARRAY_READ
        || op == Op.ARRAY_WRITE;
  }
}
