package dev.faultline.engine.paths;

import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.runner.Event;
import dev.faultline.runner.Event.Kind;
import dev.faultline.runner.History;
import dev.faultline.runner.Journal;
import dev.faultline.runner.Main;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Runs compiled tests in a JVM of their own, and in another each time a test ends it. */
public final class TestRun {
  private final Workspace workspace;
  private final Plans plans;

  /**
   * Prepares runs.
   *
   * @param classPath everything else that the tests need, production classes included
   * @param known the names of classes in which a build has run tests
   */
  public TestRun(
      List<Path> testClasses, List<Path> classPath, Set<String> known, Workspace workspace) {
    this.workspace = workspace;
    this.plans = new Plans(testClasses, classPath, known, workspace);
  }

  /** Runs the tests with no agent but those among the JVM's arguments. */
  public static List<TestOutcome> plain(
      List<Path> testClasses, List<Path> classPath, TestJvm jvm, TestFilter filter)
      throws IOException {
    try (Workspace workspace = new Workspace()) {
      return new TestRun(testClasses, classPath, Set.of(), workspace).run(jvm, filter);
    }
  }

  Plans plans() {
    return plans;
  }

  /** Returns the outcomes in the order in which the tests ended. */
  public List<TestOutcome> run(TestJvm jvm, TestFilter filter) throws IOException {
    Plans.Written plan = plans.write(filter, jvm.timeout());
    return finish(jvm, plan, start(jvm, plan));
  }

  private int start(TestJvm jvm, Plans.Written plan) throws IOException {
    List<Path> files = List.of(plan.plan(), plan.journal());
    return new RunnerCommand(jvm, List.of(), plan.classPath(), Main.class, files, workspace).run();
  }

  /** Reads what a first JVM did of a plan, and has further ones do the rest. */
  List<TestOutcome> finish(TestJvm jvm, Plans.Written plan, int firstStatus) throws IOException {
    Children children = workspace.children();
    int known = 0;
    for (int status = firstStatus; ; status = start(jvm, plan)) {
      List<Event> events = Event.readAll(plan.journal());
      if (children.isCancelled()) {
        return outcomes(events);
      }
      if (events.stream().skip(known).allMatch(event -> event.kind == Kind.STEP)) {
        throw new InputException(
            "the test JVM ended with status "
                + status
                + " before it ran a test. Check --java-home and --jvm-arg."
                + children.log().tail());
      }
      if (events.stream().anyMatch(event -> event.kind == Kind.DONE)) {
        List<TestOutcome> outcomes = outcomes(events);
        if (outcomes.isEmpty()) {
          throw Plans.noMatch(plan.example());
        }
        return outcomes;
      }
      blame(events, status, plan.journal());
      known = Event.readAll(plan.journal()).size();
    }
  }

  /** Records a death that the runner had no chance to. */
  private static void blame(List<Event> events, int status, Path file) throws IOException {
    Kind last = events.get(events.size() - 1).kind;
    if (last != Kind.DIED && last != Kind.RESTART) {
      String reason = "The JVM exited with status " + status + " (System.exit, halt or a crash).";
      try (Journal journal = new Journal(file)) {
        new History(events).suspects().forEach(id -> journal.add(Kind.DIED, id, reason));
      }
    }
  }

  private static List<TestOutcome> outcomes(List<Event> events) {
    List<TestOutcome> outcomes = new ArrayList<>();
    for (Event event : events) {
      switch (event.kind) {
        case PASSED -> outcomes.add(new TestOutcome(event.subject, Outcome.PASSED, ""));
        case SKIPPED -> outcomes.add(new TestOutcome(event.subject, Outcome.SKIPPED, ""));
        case FAILED -> outcomes.add(new TestOutcome(event.subject, Outcome.FAILED, event.detail));
        case DIED ->
            outcomes.add(new TestOutcome(event.subject, Outcome.FAILED, event.detail, true));
        default -> {}
      }
    }
    return outcomes;
  }
}
