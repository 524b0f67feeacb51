package dev.faultline.spectra;

import java.util.Set;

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
  NOT_ANALYZED;

  /** Result format 1 and the released constructor of a row have only the words of that release. */
  static Set<Approximation> ofReleased(Status status, String reason) {
    if (status != Status.APPROXIMATE) {
      return Set.of();
    }
    if (reason.endsWith(" is too large to trace, or Soot cannot map it")) {
      return Set.of(METHOD_TOO_LARGE);
    }
    if (reason.contains("trace budget")) {
      return Set.of(TRACE_BUDGET);
    }
    return Set.of(reason.endsWith("JVM died") ? JVM_DIED : NOT_ANALYZED);
  }
}
