package dev.faultline.slicer.result;

import dev.faultline.spectra.Approximation;

/** What is missing from a test's trace or from its analysis, and what that does to its row. */
public enum Gap {
  /** The events past the budget. */
  TRACE_END(Extent.UNKNOWN, Approximation.TRACE_BUDGET, "the trace budget was reached"),
  /** The events before those that the budget had room for. */
  TRACE_START(
      Extent.TAIL_ONLY,
      Approximation.TRACE_BUDGET,
      "the trace budget was reached, so only the end is sliced"),
  /** The rest of the test, since the JVM died. */
  TEST_END(Extent.TAIL_ONLY, Approximation.JVM_DIED, "the JVM died"),
  /** The JVM died, and the events past the budget are missing too. */
  TEST_AND_TRACE_END(Extent.UNKNOWN, Approximation.JVM_DIED, "the JVM died"),
  /** The statements of a method. */
  METHOD(
      Extent.UNKNOWN,
      Approximation.METHOD_TOO_LARGE,
      "%s is too large to trace, or Soot cannot map it"),
  /**
   * Writes that the test may have read, of a fixture, an earlier test or a thread past its budget.
   */
  OTHER_WRITES(
      Extent.ALL_INHERITED,
      Approximation.UNRECORDED_STATE,
      "it may read what %s wrote past its budget"),
  /** The order of the test's accesses and those of another thread or test. */
  RACE(Extent.TAIL_ONLY, Approximation.UNRECORDED_STATE, "it raced with %s"),
  /** The links between objects that outlive their test. */
  OLD_LINKS(
      Extent.TAIL_ONLY,
      Approximation.UNRECORDED_STATE,
      "it reads long-lived objects, of which there were too many to keep track"),
  /** The reason why a framework ran no handler. */
  ROUTE(
      Extent.TAIL_ONLY,
      Approximation.UNTRACED_CODE,
      "a request reached no handler, and routes are not followed"),
  /** The analysis itself, which failed. */
  ANALYSIS(Extent.UNKNOWN, Approximation.NOT_ANALYZED, "its trace could not be analyzed");

  public final Approximation cause;
  final Extent extent;

  /** The row's reason, in which {@code %s} stands for the method or the test concerned. */
  final String reason;

  Gap(Extent extent, Approximation cause, String reason) {
    this.extent = extent;
    this.cause = cause;
    this.reason = reason;
  }
}
