package dev.faultline.spectra;

/**
 * A line that no failed check depends on, perhaps because it did the wrong thing.
 *
 * @param location need not be an element: it can be a constant, an annotation or a line of a
 *     resource
 * @param detail the variable, field, method or key concerned; may be empty
 * @param step the index in {@link Row#chains()} of the step that it sits beside, or -1
 */
@Api
public record NearMiss(Kind kind, Location location, String detail, int step) {
  /** What the line did. */
  public enum Kind {
    /** It stored to another field, array or collection than the one that was read. */
    WRONG_TARGET,
    /** It computed a value that nothing used. */
    UNUSED_VALUE,
    /** It called another method than the one that was needed. */
    WRONG_CALL,
    /** It runs no instruction, and declares something that a line of the slice uses. */
    DECLARATION,
    /** It assigned a variable that no path through its method reads. */
    DEAD_STORE,
    /** The test did not run it, but names it in its failure, as a rule about the code does. */
    NAMED
  }
}
