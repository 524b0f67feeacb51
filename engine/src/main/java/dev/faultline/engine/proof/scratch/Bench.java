package dev.faultline.engine.proof.scratch;

import dev.faultline.engine.build.Layout;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.recording.Recorder;
import dev.faultline.engine.rerun.Answer;
import dev.faultline.engine.rerun.Inconclusive;
import dev.faultline.engine.rerun.Trial;
import dev.faultline.engine.rerun.Trials;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.store.RecordingFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Compiles and tests versions of the code for one test JVM: with javac where that will do, and else
 * with the build tool. Both work on copies.
 */
public final class Bench implements AutoCloseable {
  /**
   * A reversal may loop for ever, so each test has a limit even if the user set none. It covers a
   * class's fixtures too, which may start a whole application.
   */
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  /** A search waits only this long, and some times as long as any run has needed to end. */
  private static final Duration BRIEF_PATIENCE = Duration.ofSeconds(5);

  private static final int SLOWDOWN = 5;

  private record Run(Version version, Trial trial) {}

  private final Setting setting;
  private final Tree tree;
  private final Layout todaysLayout;
  private final Duration timeout;
  private final QuickBuild quick;
  private final BuildTrials builds;
  private final Trials trials;
  private final Map<Run, BuildTrials.Built> built = new HashMap<>();

  /** Of the runs that ended, with the start of their JVM and their fixtures. */
  private Duration longest = Duration.ZERO;

  private Bench(Setting setting, Tree tree, Fork fork, Scratch scratch) throws IOException {
    this.setting = setting;
    this.tree = tree;
    todaysLayout = fork.layout();
    timeout = timeout(setting, fork);
    quick = new QuickBuild(scratch, tree, fork, setting, timeout);
    builds = new BuildTrials(setting, tree, fork);
    trials = trialsIn(quick.fork());
  }

  /** Copies the work tree and the classes. */
  public static Bench open(Setting setting, Tree tree, Fork fork) throws IOException {
    Scratch scratch = new Scratch(tree);
    try {
      return new Bench(setting, tree, fork, scratch);
    } catch (IOException | RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  private static Duration timeout(Setting setting, Fork fork) {
    long slowest = setting.result().rows().stream().mapToLong(Row::nanos).max().orElse(0);
    Duration own = PATIENCE.plusNanos(3 * slowest);
    Duration given = fork.jvm().timeout();
    return given == null || given.isZero() || given.compareTo(own) > 0 ? own : given;
  }

  private Trials trialsIn(Fork fork) throws IOException {
    return new Trials(
        setting.result(), List.of(fork), setting.tracing(), setting.run(), Setting.LONGEST);
  }

  public FileRoles roles() {
    return quick.roles();
  }

  public boolean canBuild() {
    return setting.build().isPresent();
  }

  /** Whether only the build tool can compile it. */
  public boolean needsBuild(Version version) throws IOException {
    return quick.compile(version).isEmpty();
  }

  /** A build tool runs the trial too, so that asking for its answers next costs nothing. */
  public List<CompileError> compile(Version version, Trial trial) throws IOException {
    Optional<QuickBuild.Compiled> compiled = quick.compile(version);
    return compiled.isPresent() ? compiled.get().errors() : build(version, trial).errors();
  }

  /** The answers of a version; none if it does not compile. */
  public Map<String, Answer> run(Version version, Trial trial) throws IOException {
    return runWithin(timeout, version, trial);
  }

  /** As {@link #run}, but soon gives up: half of a loop's change often makes it endless. */
  public Map<String, Answer> runImpatiently(Version version, Trial trial) throws IOException {
    Duration brief = BRIEF_PATIENCE.plus(longest.multipliedBy(SLOWDOWN));
    return runWithin(Collections.min(List.of(brief, timeout)), version, trial);
  }

  private Map<String, Answer> runWithin(Duration limit, Version version, Trial trial)
      throws IOException {
    if (needsBuild(version)) {
      return build(version, trial).answers();
    }
    if (!quick.install(version)) {
      return Map.of();
    }
    long start = System.nanoTime();
    Map<String, Answer> answers = trials.runWithin(limit, trial.onChangedFiles());
    if (answers.values().stream().noneMatch(Answer::ranOutOfTime)) {
      longest = Collections.max(List.of(longest, Duration.ofNanos(System.nanoTime() - start)));
    }
    return answers;
  }

  /**
   * The answers of today's code, made in the same way as that version is. If they are not the
   * result's, then the classes were stale or the copy is not like the original.
   */
  public Map<String, Answer> control(Version version, Trial trial) throws IOException {
    Optional<QuickBuild.Compiled> compiled = quick.compile(version);
    return compiled.isEmpty()
        ? build(Version.TODAY, trial).answers()
        : run(Version.today(tree.root(), compiled.get().sources()), trial.warm());
  }

  /** Records a test with its values, in a version that it passes in. Empty if it now does not. */
  public Optional<Recording> record(Version version, Row test) throws IOException {
    boolean built = needsBuild(version);
    if (built ? !builds.holds(version) : !quick.install(version)) {
      return Optional.empty();
    }
    Path project = setting.tracing().project();
    Tracing tracing = setting.tracingIn().apply(built ? builds.map(project) : quick.map(project));
    Fork fork = built ? builds.fork(timeout) : quick.fork();
    if (!built && quick.addsNoClass()) {
      // The slicer takes a changed class from the trace, so its work on today's code still serves.
      tracing.masks().expect(fork);
      tracing = setting.tracing().again(tracing.agent(), tracing.analysis().recorded());
      fork =
          new Fork(
              fork.testClasses(),
              fork.classPath(),
              fork.jvm(),
              todaysLayout,
              fork.classes(),
              fork.failed());
    }
    try (Trials own = trialsIn(fork)) {
      return Recorder.record(own, Trial.reproducing(test), tracing).stream()
          .flatMap(result -> own.rowIn(result, test).stream())
          .filter(row -> row.outcome() == Outcome.PASSED && row.recording().hasValues())
          .map(row -> RecordingFile.open(row.recording()))
          .findFirst();
    } catch (Inconclusive e) {
      return Optional.empty();
    }
  }

  private BuildTrials.Built build(Version version, Trial trial) throws IOException {
    if (!canBuild()) {
      return BuildTrials.Built.failed();
    }
    Run run = new Run(version, trial);
    BuildTrials.Built outcome = built.get(run);
    if (outcome == null) {
      outcome = builds.run(version, trial, trials, timeout);
      built.put(run, outcome);
    }
    return outcome;
  }

  /** Whether the run was interrupted, or has taken too long, so that no trial means anything. */
  public boolean isOver() {
    return trials.isOver() || setting.run().children().isCancelled();
  }

  @Override
  public void close() throws IOException {
    try (quick;
        builds;
        trials) {
      built.clear();
    }
  }
}
