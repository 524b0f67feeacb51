package dev.faultline.engine.proof;

import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.proof.scratch.Bench;
import dev.faultline.engine.proof.scratch.Setting;
import dev.faultline.engine.proof.scratch.Tree;
import dev.faultline.engine.rerun.Trials;
import dev.faultline.engine.vcs.Revision;
import dev.faultline.engine.vcs.Snapshot;
import dev.faultline.runner.TestPatterns;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives the failing tests of a result their proofs. It searches for one test at a time, and an
 * answer is then tried on all the others, so that a common cause costs one search.
 */
public final class Proofs {
  private static final int MAX_FILES = 2000;
  private static final int MAX_SEARCHES = 10;

  /** No reversal says anything about a test that passes by itself now and then. */
  private static final Set<FailureVerdict.Kind> STEADY =
      Set.of(
          FailureVerdict.Kind.REAL,
          FailureVerdict.Kind.UNKNOWN,
          FailureVerdict.Kind.ORDER_DEPENDENT);

  private final Setting setting;
  private final List<Revision> revisions;
  private final Budget budget = new Budget();
  private final Findings findings = new Findings();
  private int searches;

  private Proofs(Setting setting, List<Revision> revisions) {
    this.setting = setting;
    this.revisions = revisions;
  }

  /**
   * Never fails for a search that does: the tests then have an unknown proof.
   *
   * @param revisions of one work tree. Each further one is tried on the tests that are older than
   *     the one before it
   */
  public static Result add(Setting setting, List<Revision> revisions) {
    // A test that was named runs with its whole class, whose other failures may use up the limits.
    TestPatterns asked = new TestPatterns(setting.result().facts().get(Fact.ASKED));
    List<Row> failing =
        setting.result().rows().stream()
            .filter(row -> row.failed() && STEADY.contains(row.verdict().kind()))
            .sorted(
                Comparator.comparing((Row row) -> !asked.matches(row.id()))
                    .thenComparing(row -> row.verdict().kind() != FailureVerdict.Kind.REAL))
            .toList();
    if (failing.isEmpty() || revisions.isEmpty()) {
      return setting.result();
    }
    Proofs proofs = new Proofs(setting, revisions);
    String trouble = "it is not known how its JVM was started";
    try {
      proofs.prove(failing);
    } catch (IOException | RuntimeException e) {
      trouble = e instanceof InputException ? String.valueOf(e.getMessage()) : e.toString();
    }
    proofs.giveUp(failing.stream().filter(row -> !proofs.findings.has(row)).toList(), trouble);
    return setting.run().children().isCancelled()
        ? setting.result()
        : proofs.findings.addTo(setting.result());
  }

  private void prove(List<Row> failing) throws IOException {
    Revision first = revisions.get(0);
    try (Snapshot snapshot = first.snapshot(Tree.ownFiles(first.root(), setting))) {
      List<Revision> changed = new ArrayList<>();
      for (Revision since : revisions) {
        if (snapshot.changedFiles(since.base().id()) > 0) {
          changed.add(since);
        }
      }
      if (changed.isEmpty()) {
        findings.add(
            Finding.withoutReversal(
                Proof.Status.OLDER, "nothing has changed", first.base(), 0, failing));
        return;
      }
      Tree tree =
          new Tree(first.root(), snapshot.files(), snapshot.leftOut(), setting.tracing().out());
      for (Map.Entry<Fork, List<Row>> ofFork : byFork(failing).entrySet()) {
        try (Bench bench = Bench.open(setting, tree, ofFork.getKey())) {
          List<Row> open = ofFork.getValue();
          for (Revision since : changed) {
            search(open, since, snapshot, bench);
            open = open.stream().filter(findings::isOlder).toList();
          }
        }
      }
    }
  }

  private Map<Fork, List<Row>> byFork(List<Row> rows) {
    Map<Fork, List<Row>> tests = new LinkedHashMap<>();
    for (Row row : rows) {
      Trials.forkOf(row.id(), setting.result(), setting.forks())
          .ifPresent(fork -> tests.computeIfAbsent(fork, first -> new ArrayList<>()).add(row));
    }
    return tests;
  }

  private void search(List<Row> rows, Revision since, Snapshot snapshot, Bench bench)
      throws IOException {
    if (rows.isEmpty()) {
      return;
    }
    if (snapshot.changedFiles(since.base().id()) > MAX_FILES) {
      giveUp(rows, "more than " + MAX_FILES + " files have changed");
      return;
    }
    Change change = new Change(since, snapshot, snapshot.since(since.base().id(), path -> true));
    List<Row> open = new ArrayList<>(rows);
    while (!open.isEmpty() && searches < MAX_SEARCHES && !bench.isOver()) {
      searches++;
      Finding finding =
          new Prover(
                  setting.result(), change, bench, budget, new Target(setting.result(), rows, open))
              .prove();
      findings.add(finding);
      open.removeAll(finding.tests());
    }
    giveUp(open, "the searches for other failures took all the trials");
  }

  private void giveUp(List<Row> rows, String reason) {
    findings.add(
        Finding.withoutReversal(Proof.Status.UNKNOWN, reason, revisions.get(0).base(), 0, rows));
  }
}
