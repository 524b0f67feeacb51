package dev.faultline.engine.rerun;

import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.Optional;

/**
 * How the tests of one JVM or build ended, to be compared with their rows.
 *
 * @param where they ran, for a reason, such as "outside its build"
 */
record Outcomes(List<TestOutcome> all, TestOrder order, String where, boolean warm) {
  Answer answer(String id) {
    return answer(id, own(id));
  }

  /** A build's reports name invocations in their own way, so those of the method may have to do. */
  Answer roughAnswer(String id) {
    String method = TestIds.withoutInvocation(id);
    return own(id).isEmpty()
        ? answer(
            id,
            all.stream()
                .filter(test -> TestIds.withoutInvocation(test.id()).equals(method))
                .toList())
        : answer(id);
  }

  private List<TestOutcome> own(String id) {
    String name = order.original(id);
    return all.stream().filter(test -> test.id().equals(name)).toList();
  }

  private Answer answer(String id, List<TestOutcome> own) {
    Optional<Row> row = order.row(id);
    List<TestOutcome> failed = own.stream().filter(TestOutcome::failed).toList();
    for (TestOutcome test : failed) {
      if (row.isPresent() && SameFailure.of(row.get(), test.failure(), test.died())) {
        return new Answer(Answer.Kind.FAILED_ALIKE, test.failure(), warm);
      }
    }
    if (!failed.isEmpty()) {
      return new Answer(Answer.Kind.FAILED_OTHERWISE, failed.get(0).failure(), warm);
    }
    // A class's fixtures have an outcome only when they fail.
    if (own.stream().anyMatch(test -> test.outcome() == Outcome.PASSED)
        || (own.isEmpty() && TestOrder.isClassLevel(order.original(id)))) {
      return new Answer(Answer.Kind.PASSED, "", warm);
    }
    String reason = own.isEmpty() ? "it does not run " : "it is skipped ";
    return new Answer(Answer.Kind.NOT_RUN, reason + where, warm);
  }
}
