package dev.faultline.engine.rerun;

import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tries a test in JVMs like the one in which it failed. */
record ForkTrials(Session session, Fork fork, Tracing tracing, TestOrder tests, Row row)
    implements Experiments {
  @Override
  public boolean failsUntraced(List<String> after) throws IOException {
    return fails(session.launch(fork, launcher -> launcher.runUntraced(filter(after))));
  }

  @Override
  public boolean failsTraced(List<String> after) throws IOException {
    return fails(session.launch(fork, launcher -> launcher.runTraced(filter(after), tracing)));
  }

  private TestFilter filter(List<String> after) {
    return tests.inOrder(Stream.concat(after.stream(), Stream.of(row.id())).toList());
  }

  private boolean fails(List<TestOutcome> outcomes) {
    String id = tests.original(row.id());
    List<TestOutcome> own = outcomes.stream().filter(test -> test.id().equals(id)).toList();
    if (own.isEmpty() && TestOrder.isClassLevel(id)) {
      return false;
    }
    if (own.stream().allMatch(test -> test.outcome() == Outcome.SKIPPED)) {
      throw new Inconclusive(
          (own.isEmpty() ? "it does not run " : "it is skipped ")
              + (fork.ofBuild() ? "outside its build" : "alone"));
    }
    Optional<TestOutcome> failure =
        own.stream().filter(test -> test.outcome() == Outcome.FAILED).findFirst();
    if (fork.ofBuild()
        && failure.isPresent()
        && !SameFailure.of(row, failure.get().failure(), failure.get().died())) {
      throw new Inconclusive("outside its build it fails in another way");
    }
    return failure.isPresent();
  }
}
