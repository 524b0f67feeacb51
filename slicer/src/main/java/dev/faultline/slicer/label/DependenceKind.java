package dev.faultline.slicer.label;

/** Why one statement depends on another. */
public enum DependenceKind {
  CRITERION,
  DATA,
  CONTROL,
  CALL,
  RETURN,
  EXCEPTION,
  BRANCH_NOT_TAKEN,
  WRONG_PLACE,
  NOT_THROWN;

  /** Whether it counts for the relevant slice alone. */
  public boolean isPotential() {
    return compareTo(BRANCH_NOT_TAKEN) >= 0;
  }
}
