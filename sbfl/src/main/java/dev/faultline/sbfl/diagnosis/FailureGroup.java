package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Row;
import java.util.List;

/**
 * Failures with a likely common cause, ranked as if no other test had failed.
 *
 * @param tests in the order they ran
 * @param suspects the first ones
 * @param suspectCount how many lines score above zero
 */
public record FailureGroup(
    FailureVerdict verdict,
    List<FailedTest> tests,
    List<ExplainedSuspect> suspects,
    int suspectCount,
    ChangeScope changes) {
  public FailureGroup {
    tests = List.copyOf(tests);
    suspects = List.copyOf(suspects);
  }

  /** For {@link Ranker#only}, which gives the group's whole ranking in any spectrum. */
  public List<Row> rows() {
    return tests.stream().map(FailedTest::row).toList();
  }
}
