package dev.faultline.slicer.result;

/** What is missing from a test's trace or from its analysis, so that its slice is approximate. */
public enum Gap {
  /** The events past the budget. */
  TRACE_END(Extent.UNKNOWN),
  /** The events before those that the budget had room for. */
  TRACE_START(Extent.TAIL_ONLY),
  /** The rest of the test, since the JVM died. */
  TEST_END(Extent.TAIL_ONLY),
  /** The JVM died, and the events past the budget are missing too. */
  TEST_AND_TRACE_END(Extent.UNKNOWN),
  /** The statements of a method. */
  METHOD(Extent.UNKNOWN),
  /**
   * Writes that the test may have read, of a fixture, an earlier test or a thread past its budget.
   */
  OTHER_WRITES(Extent.ALL_INHERITED),
  /** The analysis itself, which failed. */
  ANALYSIS(Extent.UNKNOWN);

  final Extent extent;

  Gap(Extent extent) {
    this.extent = extent;
  }
}
