package dev.faultline.slicer.replay;

/** How a frame came to run. */
public enum Relation {
  /** The caller's instruction named it. */
  DIRECT,
  /** The caller's instruction ran it through a lambda. */
  LAMBDA,
  /** Untraced code called it on the caller's behalf. */
  CALLBACK,
  INITIALIZER,
  /** No traced frame lies below it. */
  ROOT,
  /** Its start is missing from the trace. */
  RESUMED;

  /** Whether the caller's arguments are its parameters. */
  public boolean isCalledByName() {
    return this == DIRECT || this == LAMBDA;
  }

  public boolean isOutermost() {
    return this == ROOT || this == RESUMED;
  }
}
