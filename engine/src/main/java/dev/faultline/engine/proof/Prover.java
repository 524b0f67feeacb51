package dev.faultline.engine.proof;

import dev.faultline.engine.proof.difference.FirstDifference;
import dev.faultline.engine.proof.scratch.Bench;
import dev.faultline.engine.proof.scratch.FileRoles;
import dev.faultline.engine.proof.scratch.Version;
import dev.faultline.engine.proof.search.Candidates;
import dev.faultline.engine.proof.search.Cure;
import dev.faultline.engine.proof.search.Experiment.Ending;
import dev.faultline.engine.proof.search.LimitReached;
import dev.faultline.engine.proof.search.Search;
import dev.faultline.engine.rerun.Answer;
import dev.faultline.engine.vcs.Diff;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.PackedRecording;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Proof.Commit;
import dev.faultline.spectra.Proof.Status;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.RecordingFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches for the cause of one failure, checks the answer, and says no more than was seen. */
final class Prover {
  /** A proof, and the failing tests that it holds for. */
  record Finding(Proof proof, List<Row> tests) {}

  private static final int ALTERNATIVES = 3;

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
    Answer control = target.answerIn(bench.run(Version.TODAY, target.alone().warm()));
    if (!control.failedAlike()) {
      return unknown("in a copy of the project, " + describe(control));
    }
    try {
      Optional<Cure<Hunk>> cure = Search.run(candidates, reversals);
      return cure.isPresent() ? confirm(cure.get()) : withoutCure();
    } catch (LimitReached limit) {
      return unknown(limit.reason());
    }
  }

  private Finding confirm(Cure<Hunk> cure) throws IOException {
    int trials = reversals.trials();
    Version version = reversals.version(cure.hunks());
    Map<String, Answer> reverted = bench.run(version, target.withPeers());
    if (!target.answerIn(reverted).passed()) {
      return unknown("a reversal made the test pass once, but not again in a new JVM");
    }
    List<Difference> differences = differences(cure, version);
    List<Row> cured = chosen(target.failing(), reverted, Answer::passed);
    List<Hunk> alternatives = alternatives(cure, cured);
    Set<String> classes =
        cured.stream().map(row -> TestIds.classOf(row.id())).collect(Collectors.toSet());
    List<Row> broken =
        chosen(target.passing(), reverted, Prover::failed).stream()
            .filter(row -> classes.contains(TestIds.classOf(row.id())))
            .toList();
    boolean alone = cured.size() == 1 && broken.isEmpty() && !bench.needsBuild(version);
    Map<String, Answer> today = bench.control(version, alone ? target.alone() : target.withPeers());
    if (!target.answerIn(today).failedAlike()) {
      return unknown("with today's sources compiled anew, " + describe(target.answerIn(today)));
    }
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
                cure.limit(), commit.isEmpty() ? "no trial could tell which commit is guilty" : "")
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("; "));
    StoredHunks stored = new StoredHunks(change.since().root(), change.diff().files());
    Proof.Reversal reversal =
        new Proof.Reversal(
            stored.of(cure.causes()),
            stored.of(cure.companions()),
            commit.orElse(Commit.NONE),
            stored.of(alternatives),
            chosen(broken, today, Answer::passed).stream().map(Row::id).toList());
    return new Finding(
        new Proof(status, reason, change.since().base(), trials, reversal, differences),
        chosen(cured, today, Prover::failed));
  }

  private List<Difference> differences(Cure<Hunk> cure, Version version) throws IOException {
    PackedRecording failing = target.row.recording();
    return failing.hasValues()
        ? bench
            .record(version, target.row)
            .map(passing -> FirstDifference.between(RecordingFile.open(failing), passing, cure))
            .orElse(List.of())
        : List.of();
  }

  /** The next likely hunks that make the tests pass by themselves. None is worth a build. */
  private List<Hunk> alternatives(Cure<Hunk> cure, List<Row> cured) throws IOException {
    List<Hunk> found = new ArrayList<>();
    List<Hunk> next =
        candidates.all().stream()
            .filter(hunk -> candidates.explaining().contains(hunk) || target.isPartOfTest(hunk))
            .filter(hunk -> !cure.hunks().contains(hunk))
            .limit(ALTERNATIVES)
            .toList();
    try {
      for (Hunk hunk : next) {
        Version version = reversals.version(Set.of(hunk));
        if (!bench.needsBuild(version)
            && reversals.run(Set.of(hunk)) == Ending.PASSES
            && (cured.size() == 1 || allPass(cured, version))) {
          found.add(hunk);
        }
      }
    } catch (LimitReached limit) {
      // The proof stands without them.
    }
    return found;
  }

  private boolean allPass(List<Row> tests, Version version) throws IOException {
    Map<String, Answer> answers = bench.run(version, target.withPeers().warm());
    return chosen(tests, answers, Answer::passed).size() == tests.size();
  }

  /** The test is older than the changes only if every one of them was reverted. */
  private Finding withoutCure() throws IOException {
    Diff diff = change.diff();
    boolean isNew = diff.hunks().stream().anyMatch(target::isBornIn);
    Set<Hunk> reverted =
        candidates.all().isEmpty()
            ? Set.of()
            : reversals.complete(candidates.all()).orElse(Set.of());
    List<Hunk> kept =
        diff.hunks().stream()
            .filter(hunk -> !reverted.contains(hunk))
            .filter(hunk -> !isNew || !bench.roles().isOfTests(hunk.path()))
            .toList();
    if (!diff.others().isEmpty()) {
      return unknown("the change to " + diff.others().get(0) + " cannot be reverted");
    }
    for (Hunk hunk : kept) {
      if (!canTry(hunk)) {
        return unknown("only a build tool can try the change to " + hunk.path());
      }
    }
    if (!kept.isEmpty()) {
      return unknown(
          "no reversal made the test pass, and none that compiles could take back "
              + kept.get(0).place());
    }
    Version version = reversals.version(reverted);
    Map<String, Answer> answers = bench.run(version, target.withPeers());
    Answer then = target.answerIn(answers);
    if (!failed(then)) {
      return unknown("with every change reverted, " + describe(then));
    }
    if (!then.failedAlike()) {
      Answer today = target.answerIn(bench.control(version, target.withPeers()));
      if (!today.failedAlike()) {
        return unknown("with today's sources compiled anew, " + describe(today));
      }
    }
    String reason =
        (isNew ? "the test is new, and fails on that code too" : "the test fails there too")
            + (then.failedAlike() ? "" : ", though in another way");
    return new Finding(
        withoutReversal(Status.OLDER, reason),
        chosen(target.failing(), answers, answer -> answer.kind() == then.kind()));
  }

  private static boolean failed(Answer answer) {
    return !answer.passed() && answer.kind() != Answer.Kind.NOT_RUN;
  }

  private static List<Row> chosen(
      List<Row> rows, Map<String, Answer> answers, Predicate<Answer> wanted) {
    return rows.stream()
        .filter(row -> wanted.test(answers.getOrDefault(row.id(), Target.NOT_COMPILED)))
        .toList();
  }

  /** Never the failure's message, which no mask has seen. */
  private static String describe(Answer answer) {
    return switch (answer.kind()) {
      case PASSED -> "the test passes";
      case FAILED_ALIKE -> "the test fails";
      case FAILED_OTHERWISE -> "the test fails in another way";
      case NOT_RUN -> answer.detail();
    };
  }

  private Finding unknown(String reason) {
    return new Finding(withoutReversal(Status.UNKNOWN, reason), List.of(target.row));
  }

  private Proof withoutReversal(Status status, String reason) {
    return new Proof(
        status, reason, change.since().base(), reversals.trials(), Proof.Reversal.NONE, List.of());
  }
}
