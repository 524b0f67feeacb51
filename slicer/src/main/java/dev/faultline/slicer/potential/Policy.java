package dev.faultline.slicer.potential;

import dev.faultline.slicer.instance.Phase;

/**
 * Which writes of unexecuted code count, by the phase in which that code was skipped.
 *
 * <p>Within the test everything counts. Outside it, that would make every test inherit each branch
 * of every factory that ever ran. So there a criterion that held sees only the writes that are next
 * to the branch, and one that failed sees all that could have kept its state from being right.
 */
record Policy(Writes forAnyCriterion, Writes forFailures) {
  private static final Policy IN_FULL = new Policy(Writes.ALL, Writes.ALL);
  private static final Policy FOR_SET_UP = new Policy(Writes.OWN, Writes.ALL);
  private static final Policy FOR_LEFTOVERS = new Policy(Writes.OWN, Writes.NAMED);

  /** A choice among the writes of some code. */
  enum Writes {
    /**
     * The fields that its own statements assign, and the arrays and collections that its frame
     * fills.
     */
    OWN,
    /**
     * Of what is in the slice itself, any field, and the library state that its frame uses. Some
     * collection is live in every test, so the kind of state alone would say too little.
     */
    NAMED,
    /** Any field, any array of the type, and any library state of the kind. */
    ALL
  }

  static Policy of(Phase phase) {
    return switch (phase) {
      case TEST, INITIALIZER -> IN_FULL;
      case FIXTURE -> FOR_SET_UP;
      case EARLIER_TEST -> FOR_LEFTOVERS;
    };
  }
}
