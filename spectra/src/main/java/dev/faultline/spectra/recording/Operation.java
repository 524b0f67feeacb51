package dev.faultline.spectra.recording;

import dev.faultline.spectra.Location;

/**
 * What the instances of one statement do. A statement has an operation for each way in which it
 * ended: for each side of a branch, and for an exception.
 *
 * @param instruction its place in the method's bytecode; -1 for a parameter
 * @param location its line, which is 0 in code that a compiler generated
 * @param name the variable, field or method concerned; empty for a temporary value
 * @param owner the binary name of the class of that field or method
 * @param slot the local variable that it sets; otherwise -1
 * @param loop the innermost loop around it
 * @param skipped the code that did not run because it ended in this way, as an index into {@link
 *     Recording#regions}; -1 if there is none
 */
public record Operation(
    int instruction,
    Location location,
    Kind kind,
    String name,
    String owner,
    int slot,
    Loop loop,
    boolean threw,
    int skipped) {

  /** Each says what {@link Recording#operands} are, if it has any. */
  public enum Kind {
    /** A call passes one value. The frame's first instances are these. */
    PARAMETER,
    /** A store into a local variable. */
    ASSIGN,
    /** Moves a temporary value, or casts it. */
    COPY,
    COMPUTE,
    /** The length of an array. */
    LENGTH,
    /** Orders its two operands, for the branch that follows. */
    COMPARE,
    /** The operands are the one or two values that it tested. */
    BRANCH,
    RETURN,
    THROW,
    /** The operand is the object, unless the field is static. */
    FIELD_READ,
    FIELD_WRITE,
    /** The operands are the array and the index. */
    ARRAY_READ,
    ARRAY_WRITE,
    /** A call of traced code. */
    CALL,
    /**
     * A call of untraced code. The operands are the objects that it may have changed, afterwards.
     */
    LIBRARY_CALL,
    /** A library call that stores an element, which is its last operand. */
    LIBRARY_STORE;

    public boolean isLibraryCall() {
      return this == LIBRARY_CALL || this == LIBRARY_STORE;
    }

    public boolean isCall() {
      return this == CALL || isLibraryCall();
    }
  }

  /** The instructions from the target of a backward jump to the last jump there. */
  public record Loop(int head, int end) {
    public static final Loop NONE = new Loop(0, -1);

    boolean holds(int instruction) {
      return head <= instruction && instruction <= end;
    }
  }

  public Operation skipping(int region) {
    return new Operation(instruction, location, kind, name, owner, slot, loop, threw, region);
  }

  /** Whether it gives a variable its value. */
  public boolean setsVariable() {
    return slot >= 0;
  }

  /** Whether an inner class fetches its outer object, which the source does not show. */
  public boolean readsOuterObject() {
    return kind == Kind.FIELD_READ && name.startsWith("this$");
  }

  public boolean hasLine() {
    return location.line() > 0;
  }
}
