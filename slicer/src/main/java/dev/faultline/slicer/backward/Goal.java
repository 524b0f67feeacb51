package dev.faultline.slicer.backward;

/**
 * Which criteria a pass looks for.
 *
 * @param failed whether the test failed
 * @param blame what stands for a failure that no statement shows
 * @param testMethod the name of the method that {@link Blame#TEST_METHOD} means
 */
public record Goal(boolean failed, Blame blame, String testMethod) {
  /** For a pass that only continues what later spans want. */
  public static final Goal INHERITANCE = new Goal(false, Blame.NOTHING, "");

  /** Stand-ins for a failed criterion. */
  public enum Blame {
    NOTHING,
    /** The branches of the frames that never ended. */
    OPEN_FRAMES,
    /** Every branch and result in the test method, where an exception should have come. */
    TEST_METHOD,
    /** The same in all the code that the framework called. */
    ALL_ROOTS
  }

  public Goal blaming(Blame other) {
    return new Goal(failed, other, testMethod);
  }
}
