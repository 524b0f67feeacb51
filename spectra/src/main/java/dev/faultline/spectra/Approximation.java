package dev.faultline.spectra;

/** Why a row is {@linkplain Status#APPROXIMATE approximate}. Its reason words this for people. */
@Api
public enum Approximation {
  /** The test had more events than the trace budget, so its start or its end is missing. */
  TRACE_BUDGET,
  /** A method that ran is too large to trace, or Soot cannot map it. */
  METHOD_TOO_LARGE,
  JVM_DIED,
  /** The test read state whose writes were not recorded. */
  UNRECORDED_STATE,
  /** The test depends on untraced code whose effects are not known. */
  UNTRACED_CODE,
  /** The trace could not be analyzed, or the cause is not known. */
  NOT_ANALYZED
}
