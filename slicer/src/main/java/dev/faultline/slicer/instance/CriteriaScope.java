package dev.faultline.slicer.instance;

/**
 * Which criteria a pass looks for.
 *
 * @param failed whether the test failed; for an earlier span, whether any test did that reads it
 * @param blamed the code that is blamed for a failure that no statement shows
 * @param testMethod the name of the method that {@link Blamed#TEST_METHOD} means
 */
public record CriteriaScope(boolean failed, Blamed blamed, String testMethod) {
  /** The code that is blamed for a failure which no statement shows. */
  public enum Blamed {
    NOTHING,
    /** The branches of the frames that never ended. */
    OPEN_FRAMES,
    /** Every branch and result in the test method, where an exception should have come. */
    TEST_METHOD,
    /** The same in all the code that the framework called. */
    ALL_ROOTS,
    /** The cells that later tests read. The span's own criteria are of no interest. */
    EARLIER_SPAN
  }

  public static CriteriaScope ofEarlierSpan(boolean readByFailure) {
    return new CriteriaScope(readByFailure, Blamed.EARLIER_SPAN, "");
  }

  public boolean isOfEarlierSpan() {
    return blamed == Blamed.EARLIER_SPAN;
  }

  public CriteriaScope with(Blamed other) {
    return new CriteriaScope(failed, other, testMethod);
  }
}
