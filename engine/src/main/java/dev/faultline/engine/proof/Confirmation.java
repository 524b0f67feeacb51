package dev.faultline.engine.proof;

import dev.faultline.engine.proof.difference.FirstDifference;
import dev.faultline.engine.proof.scratch.Bench;
import dev.faultline.engine.proof.scratch.Version;
import dev.faultline.engine.proof.search.Candidates;
import dev.faultline.engine.proof.search.Cure;
import dev.faultline.engine.proof.search.Experiment.Ending;
import dev.faultline.engine.proof.search.Unproved;
import dev.faultline.engine.rerun.Trial;
import dev.faultline.runner.TestIds;
import dev.faultline.spectra.Difference;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.store.RecordingFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a cure does in a new JVM, beside a control trial.
 *
 * @param cured the failing tests that pass with it
 * @param broken the passing tests of their classes that fail with it
 * @param alternatives other hunks, each of which cures the same tests
 */
record Confirmation(
    List<Row> cured, List<Row> broken, List<Hunk> alternatives, List<Difference> differences) {
  private static final int ALTERNATIVES = 3;
  private static final int REPEATS = 4;

  /** Throws {@link Unproved} if the cure does not hold up. */
  static Confirmation of(
      Cure<Hunk> cure, Candidates<Hunk> candidates, Target target, Reversals reversals, Bench bench)
      throws IOException {
    Version version = reversals.version(cure.hunks());
    boolean built = bench.needsBuild(version);
    // What a warm JVM can do comes first, because a new one ends it.
    List<Hunk> others = alternatives(cure, candidates, target, reversals, bench);
    if (!built && target.row.facts().get(Fact.CHANCE).isPresent()) {
      requireSteadyPass(version, target, bench);
    }
    // The recording has a new JVM, so another is needed only for further failures.
    boolean warm = !built && target.failing().size() == 1 && Reversals.mayBeWarm(cure.hunks());
    Answers reverted =
        warm && target.withPeers().equals(target.alone())
            ? Answers.ofPassed(target.row)
            : requirePass(
                version, target, warm ? target.withPeers().warm() : target.withPeers(), bench);
    // A recording is made on what a build leaves, and the control builds again.
    Optional<List<Difference>> differences =
        built ? differences(cure, version, target.row, bench) : Optional.empty();
    List<Row> cured = reverted.passed(target.failing());
    Set<String> classes =
        cured.stream().map(row -> TestIds.classOf(row.id())).collect(Collectors.toSet());
    List<Row> broken =
        reverted.failed(target.passing()).stream()
            .filter(row -> classes.contains(TestIds.classOf(row.id())))
            .toList();
    boolean alone = !built && cured.size() == 1 && broken.isEmpty();
    Answers today = control(version, target, alone ? target.alone() : target.withPeers(), bench);
    cured = today.failed(cured);
    broken = today.passed(broken);
    List<Hunk> alternatives = new ArrayList<>();
    for (Hunk other : others) {
      Version without = reversals.version(Set.of(other));
      if (cured.size() == 1
          || new Answers(bench.run(without, target.withPeers().warm())).passed(cured).size()
              == cured.size()) {
        alternatives.add(other);
      }
    }
    if (!built) {
      differences = differences(cure, version, target.row, bench);
    }
    if (warm && differences.isEmpty()) {
      requirePass(version, target, target.alone(), bench);
    }
    return new Confirmation(cured, broken, alternatives, differences.orElse(List.of()));
  }

  private static Answers requirePass(Version version, Target target, Trial trial, Bench bench)
      throws IOException {
    Answers answers = new Answers(bench.run(version, trial));
    if (!answers.of(target.row).passed()) {
      throw new Unproved(
          "a reversal made the test pass once, but not again "
              + (trial.mayBeWarm() ? "among the tests of its class" : "in a new JVM"));
    }
    return answers;
  }

  /** A test that fails nearly always can be judged real, and still pass in one of many trials. */
  private static void requireSteadyPass(Version version, Target target, Bench bench)
      throws IOException {
    for (int i = 0; i < REPEATS; i++) {
      if (!new Answers(bench.run(version, target.alone().warm())).of(target.row).passed()) {
        throw new Unproved("a reversal made the test pass, but not every time");
      }
    }
  }

  /** Runs today's code, made in the same way as a version. The test must fail as it did. */
  static Answers control(Version version, Target target, Trial trial, Bench bench)
      throws IOException {
    Answers today = new Answers(bench.control(version, trial));
    today.requireSameFailure(target.row, "with today's sources compiled anew");
    return today;
  }

  /** The next likely hunks that make the test pass by themselves. None is worth a build. */
  private static List<Hunk> alternatives(
      Cure<Hunk> cure, Candidates<Hunk> candidates, Target target, Reversals reversals, Bench bench)
      throws IOException {
    List<Hunk> found = new ArrayList<>();
    List<Hunk> next =
        candidates.all().stream()
            .filter(hunk -> candidates.explaining().contains(hunk) || target.isPartOfTest(hunk))
            .filter(hunk -> !cure.hunks().contains(hunk))
            .limit(ALTERNATIVES)
            .toList();
    try {
      for (Hunk hunk : next) {
        if (!bench.needsBuild(reversals.version(Set.of(hunk)))
            && reversals.run(Set.of(hunk)) == Ending.PASSES) {
          found.add(hunk);
        }
      }
    } catch (Unproved limit) {
      // The proof stands without them.
    }
    return found;
  }

  /** Empty if no passing run was recorded. */
  private static Optional<List<Difference>> differences(
      Cure<Hunk> cure, Version version, Row test, Bench bench) throws IOException {
    if (!test.recording().hasValues()) {
      return Optional.empty();
    }
    Recording failing = RecordingFile.open(test.recording());
    if (!FirstDifference.canAlign(failing)) {
      return Optional.empty();
    }
    return bench
        .record(version, test)
        .map(
            passing ->
                FirstDifference.canAlign(passing)
                    ? FirstDifference.between(failing, passing, cure)
                    : List.of());
  }
}
