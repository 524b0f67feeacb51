package dev.faultline.slicer.potential;

/** The instances at which the pass asks for potential dependences. */
public enum Occasion {
  BRANCH,
  JUMP,
  /** A write to a field or an array cell, after it has taken its data dependences. */
  WRITE,
  /** A read of a reference from a field or an array cell. */
  READ,
  /** A return of an object. */
  RETURN,
  TRACED_CALL,
  UNTRACED_CALL,
  /** The end of an untraced call that has run callbacks, whose results will get its label. */
  CALLED_BACK,
  /** Any instance that ended in an exception. */
  THROW
}
