package dev.faultline.engine.proof;

import dev.faultline.engine.proof.scratch.Bench;
import dev.faultline.engine.proof.scratch.CompileError;
import dev.faultline.engine.proof.scratch.Version;
import dev.faultline.engine.proof.search.Experiment;
import dev.faultline.engine.proof.search.Experiment.Ending;
import dev.faultline.engine.proof.search.Unproved;
import dev.faultline.engine.rerun.Answer;
import dev.faultline.engine.vcs.Diff;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.importer.FileVersions;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reverts the hunks of one diff on a bench, and runs one failing test. */
final class Reversals implements Experiment<Hunk> {
  private static final int ROUNDS = 15;

  /** After so many rounds, an error takes every hunk of its file along. */
  private static final int PRECISE_ROUNDS = 8;

  private final Bench bench;
  private final Budget budget;
  private final Target target;
  private final Diff diff;
  private final List<Hunk> hunks;
  private final Companions companions;
  private final Map<Set<Hunk>, List<CompileError>> errors = new HashMap<>();
  private final Map<Set<Hunk>, Answer> answers = new HashMap<>();
  private final Map<List<Hunk>, Optional<Set<Hunk>>> completed = new HashMap<>();

  /** {@code hunks} are those of the diff that may be reverted, in its order. */
  Reversals(Bench bench, Budget budget, Target target, Diff diff, List<Hunk> hunks) {
    this.bench = bench;
    this.budget = budget;
    this.target = target;
    this.diff = diff;
    this.hunks = hunks;
    this.companions = new Companions(diff.hunks());
  }

  int trials() {
    return answers.size();
  }

  /** Lets the trials that ran out of time be made again. False if none did. */
  boolean forgetTimeouts() {
    return answers.values().removeIf(Answer::ranOutOfTime);
  }

  Version version(Set<Hunk> reverted) throws IOException {
    return new Version(diff.files().reverted(reverted));
  }

  @Override
  public Optional<Set<Hunk>> complete(List<Hunk> seeds) throws IOException {
    Optional<Set<Hunk>> set = completed.get(seeds);
    if (set == null) {
      set = follow(seeds);
      completed.put(List.copyOf(seeds), set);
    }
    return set;
  }

  /** Each hunk is taken in at most once, and then given up at most once, so this ends. */
  private Optional<Set<Hunk>> follow(List<Hunk> seeds) throws IOException {
    Set<Hunk> reverted = new HashSet<>(seeds);
    Set<Hunk> free = new HashSet<>(hunks);
    free.removeIf(hunk -> reverted.contains(hunk) || target.isPartOfTest(hunk));
    for (int round = 0; round < ROUNDS && seeds.stream().anyMatch(reverted::contains); round++) {
      List<CompileError> found = errorsOf(reverted);
      if (found.isEmpty()) {
        return Optional.of(Set.copyOf(reverted));
      }
      Set<Hunk> more = new LinkedHashSet<>();
      Set<Hunk> fewer = new LinkedHashSet<>();
      Version version = version(reverted);
      for (CompileError error : found) {
        String line = lineOf(error, version);
        Optional<Hunk> best =
            companions.blame(error, line, reverted, hunk -> !reverted.contains(hunk));
        if (best.isPresent() && free.contains(best.get())) {
          more.add(best.get());
        } else {
          // What would mend it has to stay, so what it needs has to stay too.
          companions.blame(error, line, reverted, reverted::contains).ifPresent(fewer::add);
        }
        if (round >= PRECISE_ROUNDS) {
          free.stream().filter(hunk -> hunk.path().equals(error.path())).forEach(more::add);
        }
      }
      if (more.isEmpty() && fewer.isEmpty()) {
        break;
      }
      free.removeAll(more);
      reverted.addAll(more);
      reverted.removeAll(fewer);
    }
    return Optional.empty();
  }

  private String lineOf(CompileError error, Version version) throws IOException {
    Optional<String> content = version.files().get(error.path());
    List<String> lines =
        FileVersions.lines(
            (content == null ? diff.files().today(error.path()) : content).orElse(""));
    return error.line() > 0 && error.line() <= lines.size() ? lines.get(error.line() - 1) : "";
  }

  @Override
  public boolean compiles(Set<Hunk> reverted) throws IOException {
    return errorsOf(reverted).isEmpty();
  }

  private List<CompileError> errorsOf(Set<Hunk> reverted) throws IOException {
    List<CompileError> found = errors.get(reverted);
    if (found == null) {
      Version version = version(reverted);
      budget.spend(trials(), version, bench.canBuild() && bench.needsBuild(version));
      found = bench.compile(version, target.withPeers());
      checkRunning();
      errors.put(Set.copyOf(reverted), found);
    }
    return found;
  }

  @Override
  public Ending run(Set<Hunk> reverted) throws IOException {
    return switch (answer(reverted).kind()) {
      case PASSED -> Ending.PASSES;
      case FAILED_ALIKE, FAILED_OTHERWISE -> Ending.FAILS;
      case NOT_RUN -> Ending.CANNOT_RUN;
    };
  }

  private Answer answer(Set<Hunk> reverted) throws IOException {
    if (!compiles(reverted)) {
      return Answers.NOT_COMPILED;
    }
    Answer answer = answers.get(reverted);
    if (answer == null) {
      Version version = version(reverted);
      answer =
          new Answers(
                  bench.runImpatiently(
                      version,
                      bench.needsBuild(version)
                          ? target.withPeers()
                          : mayBeWarm(reverted) ? target.alone().warm() : target.alone()))
              .of(target.row);
      checkRunning();
      budget.note(answer);
      answers.put(Set.copyOf(reverted), answer);
    }
    return answer;
  }

  /** A JVM keeps the jars open that it has read. */
  static boolean mayBeWarm(Set<Hunk> reverted) {
    return reverted.stream().noneMatch(hunk -> hunk.path().endsWith(".jar"));
  }

  private void checkRunning() {
    if (bench.isOver()) {
      throw new Unproved("the search was stopped");
    }
  }
}
