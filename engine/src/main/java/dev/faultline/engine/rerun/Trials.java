package dev.faultline.engine.rerun;

import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Launcher;
import dev.faultline.engine.launch.Tracing;
import dev.faultline.engine.paths.TestOutcome;
import dev.faultline.engine.paths.WarmRunner;
import dev.faultline.engine.paths.WarmRunner.Round;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs {@link Trial}s on the tests of one result, each test in a JVM like the one that ran it.
 * Closing it ends all that they started, and puts the build's reports back.
 */
public final class Trials implements AutoCloseable {
  private final Session session;
  private final List<Fork> forks;
  private final Tracing tracing;
  private final TestOrder order;
  private final BuildReports reports;

  /**
   * Starts the clock.
   *
   * @param tracing the settings for a trial with the agent
   * @param run the run's own workspace: cancelling its processes ends the trials
   * @param limit for all trials together
   */
  public Trials(Result result, List<Fork> forks, Tracing tracing, Workspace run, Duration limit)
      throws IOException {
    this.session = new Session(run, limit);
    this.forks = forks;
    this.tracing = tracing;
    this.order = new TestOrder(result);
    this.reports =
        new BuildReports(
            forks.stream().map(fork -> fork.jvm().directory()).collect(Collectors.toSet()),
            tracing.out());
  }

  /** An answer for each of the trial's tests, by id. A class stands for its rows. */
  public Map<String, Answer> run(Trial trial) throws IOException {
    return runIn(UnaryOperator.identity(), trial);
  }

  /** As {@link #run(Trial)}, with another limit for each test. */
  public Map<String, Answer> runWithin(Duration limit, Trial trial) throws IOException {
    return runIn(fork -> fork.in(fork.jvm().within(limit)), trial);
  }

  private Map<String, Answer> runIn(UnaryOperator<Fork> changed, Trial trial) throws IOException {
    Map<String, Answer> answers = new LinkedHashMap<>();
    List<String> ids = order.expand(trial.tests());
    ids.forEach(id -> answers.put(id, Answer.notRun("it is not known how its JVM was started")));
    for (Map.Entry<Fork, List<String>> tests : byFork(ids).entrySet()) {
      Fork fork = changed.apply(forkFor(trial, tests.getKey(), tests.getValue()));
      TestFilter filter = filter(trial, fork, tests.getValue());
      try {
        Round round = run(trial, fork, filter);
        String where = fork.ofBuild() ? "outside its build" : "alone";
        Outcomes outcomes = new Outcomes(round.outcomes(), order, where, round.warm());
        tests.getValue().forEach(id -> answers.put(id, outcomes.answer(id)));
      } catch (Inconclusive e) {
        tests.getValue().forEach(id -> answers.put(id, Answer.notRun(e.reason())));
      }
    }
    return answers;
  }

  /** Another way to start tests than Faultline's runner, such as a build. */
  public interface Starter {
    List<TestOutcome> run(TestFilter filter, Workspace workspace) throws IOException;
  }

  /** As {@link #run(Trial)}, by other means. Only the trial's tests and their order count. */
  public Map<String, Answer> run(Trial trial, Starter starter) throws IOException {
    List<String> ids = order.expand(trial.tests());
    TestFilter filter = order.inOrder(Stream.concat(trial.first().stream(), ids.stream()).toList());
    session.warm().stop();
    session.workspace().children().log().clear();
    Map<String, Answer> answers = new LinkedHashMap<>();
    try {
      session.checkTime();
      Outcomes outcomes;
      try {
        outcomes =
            new Outcomes(
                starter.run(filter, session.workspace()), order, "in its build", /* warm= */ false);
      } finally {
        session.checkTime();
      }
      ids.forEach(id -> answers.put(id, outcomes.roughAnswer(id)));
    } catch (Inconclusive e) {
      ids.forEach(id -> answers.put(id, Answer.notRun(e.reason())));
    }
    return answers;
  }

  /** Runs a trial through the launcher's build, without probes. No answer if there is no build. */
  Map<String, Answer> runInBuild(Trial trial, Launcher launcher) throws IOException {
    Optional<Launcher> build = launcher.buildIn(session.workspace());
    return build.isEmpty()
        ? Map.of()
        : run(
            trial,
            (filter, workspace) ->
                build
                    .get()
                    .survey(
                        filter,
                        tracing.again(
                            tracing.agent(), tracing.analysis().recorded().named(List.of(), "")))
                    .tests());
  }

  private Round run(Trial trial, Fork fork, TestFilter filter) throws IOException {
    if (trial.agent()) {
      return new Round(outcomes(fork, filter, /* agent= */ true), false);
    }
    WarmRunner warm = session.warm();
    if (!trial.mayBeWarm()) {
      warm.stop();
    }
    // Libraries may hold on to old classes, which is harmless only while the code is the same.
    return session.use(
        fork,
        tests ->
            trial.mayBeWarm() && trial.changesCode()
                ? tests.runApartIn(warm, filter)
                : tests.runIn(warm, filter));
  }

  /** How these tests end in a new JVM. */
  List<TestOutcome> outcomes(Fork fork, TestFilter filter, boolean agent) throws IOException {
    return session.launch(
        fork, tests -> agent ? tests.runTraced(filter, tracing) : tests.runUntraced(filter));
  }

  /** Runs the trial of one test. Throws {@link Inconclusive} once no more trials can run. */
  Answer runOne(Trial trial) throws IOException {
    Answer answer = Objects.requireNonNull(run(trial).get(trial.tests().get(0)));
    session.checkTime();
    return answer;
  }

  /**
   * Runs a trial under the agent in a new JVM, and analyzes the trace.
   *
   * @return a result for each kind of JVM that the tests need; see {@link #rowIn}
   * @throws Inconclusive if the tests could not start, or were ended
   */
  public List<Result> trace(Trial trial, Tracing settings) throws IOException {
    List<Result> results = new ArrayList<>();
    for (Map.Entry<Fork, List<String>> tests : byFork(order.expand(trial.tests())).entrySet()) {
      Fork fork = forkFor(trial, tests.getKey(), tests.getValue());
      TestFilter filter = filter(trial, fork, tests.getValue());
      results.add(session.launch(fork, launcher -> launcher.trace(filter, settings)));
    }
    if (results.isEmpty()) {
      throw new Inconclusive("it is not known how its JVM was started");
    }
    return results;
  }

  /**
   * A test's row in the result of {@link #trace}, where its id may have another suffix. Of several
   * tests with one name, it is the one that ended in the same way, if any did.
   */
  public Optional<Row> rowIn(Result traced, Row row) {
    TestOrder again = new TestOrder(traced);
    List<Row> named =
        traced.rows().stream()
            .filter(other -> again.original(other.id()).equals(order.original(row.id())))
            .toList();
    return named.stream()
        .filter(other -> row.failed() ? SameFailure.of(row, other) : !other.failed())
        .findFirst()
        .or(() -> named.stream().findFirst());
  }

  /** Whether the time is up or the run was interrupted, so that no further trial will start. */
  public boolean isOver() {
    return session.workspace().children().isCancelled();
  }

  /** The JVM that ran a test of a result. */
  public static Optional<Fork> forkOf(String id, Result result, List<Fork> forks) {
    return new TestOrder(result).forkOf(id, forks);
  }

  /** The JVM that ran a test. */
  public Optional<Fork> forkOf(String id) {
    return order.forkOf(id, forks);
  }

  /** These tests by the JVM that ran them, each in their order. One that none ran is left out. */
  Map<Fork, List<String>> byFork(List<String> ids) {
    Map<Fork, List<String>> tests = new LinkedHashMap<>();
    for (String id : ids) {
      forkOf(id).ifPresent(fork -> tests.computeIfAbsent(fork, key -> new ArrayList<>()).add(id));
    }
    return tests;
  }

  private Fork forkFor(Trial trial, Fork original, List<String> ids) {
    Fork fork = original.with(trial.inFront(), trial.replaced());
    return order.areBrief(Stream.concat(trial.first().stream(), ids.stream()).toList())
        ? fork.in(fork.jvm().forBriefRun())
        : fork;
  }

  private TestFilter filter(Trial trial, Fork fork, List<String> ids) {
    TestFilter chosen =
        order.inOrder(
            Stream.concat(trial.first().stream().filter(fork::ranTest), ids.stream()).toList());
    // Kotest runs a whole spec, unless it is told which tests to leave out.
    return fork.classPath().stream().anyMatch(entry -> entry.toString().contains("kotest-"))
        ? new TestFilter(
            chosen.includes(), order.neighbours(chosen.includes()), /* ordered= */ true)
        : chosen;
  }

  @Override
  public void close() throws IOException {
    try {
      session.close();
    } finally {
      reports.restore();
    }
  }
}
