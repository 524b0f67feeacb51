package dev.faultline.engine.proof;

import dev.faultline.engine.proof.scratch.Bench;
import dev.faultline.engine.proof.scratch.FileRoles;
import dev.faultline.engine.proof.scratch.Version;
import dev.faultline.engine.proof.search.Candidates;
import dev.faultline.engine.proof.search.Cure;
import dev.faultline.engine.proof.search.Search;
import dev.faultline.engine.proof.search.Unproved;
import dev.faultline.engine.rerun.Answer;
import dev.faultline.engine.vcs.Diff;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Proof.Commit;
import dev.faultline.spectra.Proof.Status;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches for the cause of one failure, and says no more than was seen. */
final class Prover {
  private final Change change;
  private final Bench bench;
  private final Budget budget;
  private final Target target;
  private final Candidates<Hunk> candidates;
  private final Reversals reversals;

  Prover(Result result, Change change, Bench bench, Budget budget, Target target)
      throws IOException {
    this.change = change;
    this.bench = bench;
    this.budget = budget;
    this.target = target;
    List<Hunk> hunks = revertible(change.diff());
    candidates = new Suspicion(result, target).order(hunks, bench.roles());
    reversals = new Reversals(bench, budget, target, change.diff(), hunks);
  }

  private List<Hunk> revertible(Diff diff) throws IOException {
    List<Hunk> hunks = new ArrayList<>();
    for (Hunk hunk : diff.hunks()) {
      if (!target.isBornIn(hunk) && canTry(hunk)) {
        hunks.add(hunk);
      }
    }
    return hunks;
  }

  private boolean canTry(Hunk hunk) throws IOException {
    return bench.canBuild() || bench.roles().of(hunk.path()) != FileRoles.Role.BUILT;
  }

  Finding prove() throws IOException {
    try {
      new Answers(bench.run(Version.TODAY, target.alone().warm()))
          .requireSameFailure(target.row, "in a copy of the project");
      return search(/* first= */ true);
    } catch (Unproved e) {
      return withoutReversal(Status.UNKNOWN, e.reason(), List.of(target.row));
    }
  }

  private Finding search(boolean first) throws IOException {
    Optional<Cure<Hunk>> cure = Search.run(candidates, reversals);
    if (cure.isPresent()) {
      return withCure(cure.get());
    }
    boolean isNew = change.diff().hunks().stream().anyMatch(target::isBornIn);
    Version version = reversals.version(everything(isNew));
    Answers then = new Answers(bench.run(version, target.withPeers()));
    // A test may take far longer to pass than to fail. The bench now knows how long.
    return first && then.of(target.row).passed() && reversals.forgetTimeouts()
        ? search(/* first= */ false)
        : withoutCure(version, then, isNew);
  }

  private Finding withCure(Cure<Hunk> cure) throws IOException {
    int trials = reversals.trials();
    Confirmation seen = Confirmation.of(cure, candidates, target, reversals, bench);
    Optional<Commit> commit =
        new GuiltyCommit(change.snapshot(), cure.causes())
            .find(
                change.since(),
                diff -> new Reversals(bench, budget, target, diff, revertible(diff)));
    boolean ofTests = candidates.ofTests().containsAll(cure.causes());
    Status status =
        !cure.limit().isEmpty() ? Status.NARROWED : ofTests ? Status.TEST_CHANGED : Status.PROVED;
    String reason =
        Stream.of(
                cure.limit(),
                ofTests ? untried() : "",
                commit.isEmpty() ? "no trial could tell which commit is guilty" : "")
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("; "));
    StoredHunks stored = new StoredHunks(change.since().root(), change.diff().files());
    Proof.Reversal reversal =
        new Proof.Reversal(
            stored.of(cure.causes()),
            stored.of(cure.companions()),
            commit.orElse(Commit.NONE),
            stored.of(seen.alternatives()),
            seen.broken().stream().map(Row::id).toList());
    return new Finding(
        new Proof(status, reason, change.since().base(), trials, reversal, seen.differences()),
        seen.cured());
  }

  /** A test is not blamed without a word about a change that may be the real cause. */
  private String untried() throws IOException {
    for (Hunk hunk : change.diff().hunks()) {
      if (!canTry(hunk)) {
        return needsBuild(hunk);
      }
    }
    return "";
  }

  private static String needsBuild(Hunk hunk) {
    return "only a build tool can try the change to " + hunk.path();
  }

  /** {@code then} has the answers of the version in which everything is reverted. */
  private Finding withoutCure(Version version, Answers then, boolean isNew) throws IOException {
    Answer own = then.of(target.row);
    if (then.failed(List.of(target.row)).isEmpty()) {
      throw new Unproved("with every change reverted, " + then.describe(target.row));
    }
    if (!own.failedAlike()) {
      // That may be the limit which trials have, and a busy machine.
      if (own.ranOutOfTime()) {
        throw new Unproved("with every change reverted, the test ran out of time");
      }
      Confirmation.control(version, target, target.withPeers(), bench);
    }
    return withoutReversal(
        Status.OLDER,
        (isNew ? "the test is new, and fails on that code too" : "the test fails there too")
            + (own.failedAlike() ? "" : ", though in another way"),
        then.chosen(target.failing(), answer -> answer.kind() == own.kind()));
  }

  /** A failure is older than the changes only if all were reverted, but for a new test's own. */
  private Set<Hunk> everything(boolean isNew) throws IOException {
    Diff diff = change.diff();
    if (!diff.others().isEmpty()) {
      throw new Unproved("the change to " + diff.others().get(0) + " cannot be reverted");
    }
    Set<Hunk> reverted = reversals.complete(candidates.all()).orElse(Set.of());
    for (Hunk kept : diff.hunks()) {
      if (!reverted.contains(kept) && !(isNew && bench.roles().isOfTests(kept.path()))) {
        throw new Unproved(
            canTry(kept)
                ? "no reversal made the test pass, and none that compiles could take back "
                    + kept.place()
                : needsBuild(kept));
      }
    }
    return reverted;
  }

  private Finding withoutReversal(Status status, String reason, List<Row> tests) {
    return Finding.withoutReversal(
        status, reason, change.since().base(), reversals.trials(), tests);
  }
}
