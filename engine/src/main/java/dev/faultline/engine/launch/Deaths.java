package dev.faultline.engine.launch;

import dev.faultline.engine.analysis.Losses;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.spectra.Approximation;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes sure that each test that ended its JVM is a failed row that says why. */
final class Deaths {
  private Deaths() {}

  static Result record(Result result, List<TestOutcome> outcomes) {
    List<Row> rows = new ArrayList<>(result.rows());
    for (TestOutcome test : outcomes) {
      if (test.died()) {
        record(test, rows);
      }
    }
    // The runner goes on in a new JVM, so the end of one loses no test.
    return result
        .withRows(rows)
        .with(
            Fact.PROBLEMS,
            result.problems().stream().filter(each -> !each.equals(Losses.JVM_ENDED)).toList());
  }

  private static void record(TestOutcome test, List<Row> rows) {
    for (int i = rows.size() - 1; i >= 0; i--) {
      Row row = rows.get(i);
      if (row.failed() && (row.id().equals(test.id()) || row.id().startsWith(test.id() + "["))) {
        // A stack trace says more than the exit status does.
        if (!row.failure().contains("\tat ")) {
          rows.set(
              i,
              row.withOutcome(Outcome.FAILED, test.failure())
                  .with(Fact.FAILURE_KIND, row.failureKind()));
        }
        return;
      }
    }
    String id = test.id();
    while (rows.stream().map(Row::id).anyMatch(id::equals)) {
      id += "[died]";
    }
    rows.add(
        new Row(
            id,
            Outcome.FAILED,
            Status.APPROXIMATE,
            "JVM died",
            0,
            test.failure(),
            ElementSet.EMPTY,
            Counts.UNKNOWN,
            Slice.EMPTY,
            List.of(),
            List.of(),
            Facts.<Row>none()
                .with(Fact.APPROXIMATIONS, Set.of(Approximation.JVM_DIED))
                .with(Fact.FAILURE_KIND, FailureKind.JVM_DEATH)));
  }
}
