package dev.faultline.engine.analysis;

import dev.faultline.slicer.result.Gap;
import dev.faultline.spectra.Approximation;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.Set;

/** Words what is missing from a test's trace, and gives it the type that results store. */
final class Gaps {
  private Gaps() {}

  static Row mark(Row row, Gap gap, String detail) {
    return switch (gap) {
      case TRACE_END -> mark(row, Approximation.TRACE_BUDGET, "the trace budget was reached");
      case TRACE_START ->
          mark(
              row,
              Approximation.TRACE_BUDGET,
              "the trace budget was reached, so only the end is sliced");
      case TEST_END, TEST_AND_TRACE_END -> mark(row, Approximation.JVM_DIED, "the JVM died");
      case METHOD ->
          mark(
              row,
              Approximation.METHOD_TOO_LARGE,
              detail + " is too large to trace, or Soot cannot map it");
      case OTHER_WRITES ->
          mark(
              row,
              Approximation.UNRECORDED_STATE,
              "it may read what "
                  + (detail.isEmpty() ? "a fixture or another thread" : detail)
                  + " wrote past its budget");
      case ANALYSIS -> mark(row, Approximation.NOT_ANALYZED, "its trace could not be analyzed");
    };
  }

  private static Row mark(Row row, Approximation cause, String reason) {
    return row.withStatus(Status.APPROXIMATE, Set.of(cause), reason);
  }
}
