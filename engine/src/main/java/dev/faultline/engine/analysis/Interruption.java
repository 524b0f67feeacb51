package dev.faultline.engine.analysis;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.trace.TraceFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A test that was running when somebody stopped the run has no outcome, and must steer no ranking.
 */
public final class Interruption {
  private static final Set<String> FAILURES = Set.of(TraceFormat.CUT_OFF, TraceFormat.STOPPED);

  private Interruption() {}

  /** For traces of which nobody can say that their JVMs were left to finish. */
  public static Result excuse(Result result) {
    List<String> problems = new ArrayList<>();
    List<Row> rows = new ArrayList<>();
    for (Row row : result.rows()) {
      if (row.failed() && FAILURES.contains(row.failure())) {
        problems.add(
            row.id() + " counts as skipped: it was running when its JVM was stopped or crashed.");
        rows.add(
            row.withOutcome(Outcome.SKIPPED, "")
                .withStatus(Status.NOT_SLICED, Set.of(), "")
                .withHit(ElementSet.EMPTY, Counts.UNKNOWN)
                .withSlices(Slice.EMPTY, List.of())
                .withChains(List.of())
                .with(Fact.NEAR_MISSES, List.of()));
      } else {
        rows.add(row);
      }
    }
    return result.withRows(rows).withProblems(problems);
  }
}
