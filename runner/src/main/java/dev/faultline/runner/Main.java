package dev.faultline.runner;

import java.io.IOException;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * {@code Main PLAN JOURNAL [PARENT_LOCK]}: runs the tests of a plan that the journal does not hold
 * yet, so the same command goes on after a test has ended the JVM.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    String parentLock = args.length > 2 ? args[2] : "";
    // Only the engine, which always names its lock, is sure to close the standard input.
    if (!parentLock.isEmpty()) {
      BuildProperties.restore();
    }
    Watchdog watchdog = runPlan(args[0], args[1], parentLock);
    watchdog.testsEnded();
    System.exit(0);
  }

  /** One of {@link Rounds}, which may call it in another class loader. */
  public static void round(String plan, String journal, String parentLock) throws IOException {
    TestClasses.loader = Thread.currentThread().getContextClassLoader();
    runPlan(plan, journal, parentLock).dismiss();
  }

  private static Watchdog runPlan(String planFile, String journalFile, String parentLock)
      throws IOException {
    Plan plan = Plan.read(Paths.get(planFile));
    History history = new History(Event.readAll(Paths.get(journalFile)));
    try (Journal journal = new Journal(Paths.get(journalFile))) {
      Progress progress = new Progress(journal);
      Watchdog watchdog = new Watchdog(progress, plan.timeoutMillis, parentLock);
      watchdog.start();
      Runtime.getRuntime().addShutdownHook(new Thread(progress::blameExit, "faultline-blame"));
      try {
        run(plan, planFile, history, progress);
      } catch (Throwable escaped) {
        progress.abort(escaped, false);
      }
      progress.done();
      return watchdog;
    }
  }

  private static void run(Plan plan, String planFile, History history, Progress progress) {
    TestPatterns includes = new TestPatterns(plan.includes);
    TestPatterns excludes = new TestPatterns(plan.excludes);
    History fresh = new History(Collections.emptyList());
    Set<String> ranInSuites = new HashSet<>();
    for (int index = 0; index < plan.steps.size(); index++) {
      Step step = plan.steps.get(index);
      if (index > history.step || (index == history.step && !history.stuck)) {
        boolean ordered = !step.order.isEmpty();
        Selection selection =
            new Selection(
                ordered ? new TestPatterns(step.order) : includes,
                excludes,
                ordered,
                ranInSuites,
                index == history.step ? history : fresh);
        progress.step(index);
        KotestFilter.exclude(plan.excludes, step.classes);
        run(step, planFile + " " + index, selection, progress);
      }
      if (step.suite) {
        ranInSuites.addAll(history.idsOf(index));
        ranInSuites.addAll(progress.endedInStep());
      }
    }
  }

  // Each framework's class loads only when it is called, since the others may be absent.
  private static void run(Step step, String name, Selection selection, Progress progress) {
    if (step.framework == Framework.PLATFORM) {
      PlatformRun.run(name, step.classes, selection, progress);
    } else if (step.framework == Framework.TESTNG) {
      TestNgRun.run(step.classes, selection, progress);
    } else {
      for (Class<?> testClass : TestClasses.load(step.classes, selection, progress)) {
        if (step.framework == Framework.JUNIT4) {
          JUnit4Run.run(testClass, selection, progress);
        } else {
          JUnit3Run.run(testClass, selection, progress);
        }
      }
    }
  }
}
