package dev.faultline.spectra.store;

import dev.faultline.spectra.Approximation;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.Set;

/** Result format 1 has only English where later formats have facts. This reads them from it. */
final class FormatOneFacts {
  private FormatOneFacts() {}

  static Row addTo(Row row) {
    Row typed = row.withOutcome(row.outcome(), row.failure());
    if (row.status() != Status.APPROXIMATE) {
      return typed;
    }
    Approximation cause = causeOf(row.reason());
    typed = typed.with(Fact.APPROXIMATIONS, Set.of(cause));
    return row.failed() && cause == Approximation.JVM_DIED
        ? typed.with(Fact.FAILURE_KIND, FailureKind.JVM_DEATH)
        : typed;
  }

  private static Approximation causeOf(String reason) {
    if (reason.endsWith(" is too large to trace, or Soot cannot map it")) {
      return Approximation.METHOD_TOO_LARGE;
    }
    if (reason.contains("trace budget")) {
      return Approximation.TRACE_BUDGET;
    }
    return reason.endsWith("JVM died") ? Approximation.JVM_DIED : Approximation.NOT_ANALYZED;
  }
}
