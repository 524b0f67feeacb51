package dev.faultline.slicer.criteria;

/**
 * Which criteria a pass looks for.
 *
 * @param failed whether the test failed
 * @param standIn what stands for a failure that no statement shows
 * @param testMethod the name of the method that {@link StandIn#TEST_METHOD} means
 */
public record CriteriaScope(boolean failed, StandIn standIn, String testMethod) {
  /** For a pass over an earlier span, whose own criteria are of no interest. */
  public static final CriteriaScope NONE = new CriteriaScope(false, StandIn.NOTHING, "");

  /** Stand-ins for a failed criterion. */
  public enum StandIn {
    NOTHING,
    /** The branches of the frames that never ended. */
    OPEN_FRAMES,
    /** Every branch and result in the test method, where an exception should have come. */
    TEST_METHOD,
    /** The same in all the code that the framework called. */
    ALL_ROOTS
  }

  public CriteriaScope with(StandIn other) {
    return new CriteriaScope(failed, other, testMethod);
  }
}
