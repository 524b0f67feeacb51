package dev.faultline.runner;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.Filterable;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.manipulation.Sorter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Runs a class with the runner that JUnit 4 picks for it. */
final class JUnit4Run extends RunListener {
  private final Progress progress;
  private final Set<Description> running = new HashSet<>();
  private final Set<Description> assumed = new HashSet<>();
  private final Map<Description, Throwable> failures = new HashMap<>();

  private JUnit4Run(Progress progress) {
    this.progress = progress;
  }

  static void run(Class<?> testClass, Selection selection, Progress progress) {
    String root = testClass.getName();
    Runner runner = Request.aClass(testClass).getRunner();
    if (!selection.isEverything()) {
      if (!wants(runner.getDescription(), root, selection) || !filter(runner, root, selection)) {
        return;
      }
      if (selection.isOrdered()) {
        new Sorter(Comparator.comparingInt(test -> position(test, root, selection))).apply(runner);
      }
    }
    JUnitCore core = new JUnitCore();
    core.addListener(new JUnit4Run(progress));
    core.run(runner);
  }

  /** Narrows a runner or an adapter to the selection. Returns whether any test is left. */
  static boolean filter(Object tests, String root, Selection selection) {
    try {
      if (tests instanceof Filterable) {
        ((Filterable) tests).filter(new Wanted(root, selection));
      }
      return true;
    } catch (NoTestsRemainException e) {
      return false;
    }
  }

  static boolean wants(Description test, String root, Selection selection) {
    for (Description child : test.getChildren()) {
      if (wants(child, root, selection)) {
        return true;
      }
    }
    return test.isTest() && selection.wants(root, id(test));
  }

  private static int position(Description test, String root, Selection selection) {
    int first = test.isTest() ? selection.position(root, id(test)) : TestPatterns.NONE;
    for (Description child : test.getChildren()) {
      first = Math.min(first, position(child, root, selection));
    }
    return first;
  }

  private static String id(Description test) {
    return TestIds.ofDisplayName(test.getDisplayName());
  }

  /** Called from JUnit 4.13 on. */
  @Override
  public void testSuiteStarted(Description suite) {
    if (isClass(suite.getClassName())) {
      progress.enterClass(suite.getClassName());
    }
  }

  /** JUnit's own answer would initialize the class, and perhaps another loader's copy of it. */
  private static boolean isClass(String name) {
    return TestClasses.loader.getResource(name.replace('.', '/') + ".class") != null;
  }

  @Override
  public void testStarted(Description test) {
    running.add(test);
    progress.started(id(test));
  }

  @Override
  public void testFailure(Failure failure) {
    if (running.contains(failure.getDescription())) {
      failures.putIfAbsent(failure.getDescription(), failure.getException());
    } else {
      progress.failed(id(failure.getDescription()), failure.getException());
    }
  }

  @Override
  public void testAssumptionFailure(Failure failure) {
    testIgnored(failure.getDescription());
  }

  @Override
  public void testIgnored(Description test) {
    if (running.contains(test)) {
      assumed.add(test);
    } else {
      progress.skipped(id(test));
    }
  }

  @Override
  public void testFinished(Description test) {
    running.remove(test);
    boolean skipped = assumed.remove(test);
    if (failures.containsKey(test)) {
      progress.failed(id(test), failures.remove(test));
    } else if (skipped) {
      progress.skipped(id(test));
    } else {
      progress.passed(id(test));
    }
    progress.restartIfHeapIsFull();
  }

  private static final class Wanted extends Filter {
    private final String root;
    private final Selection selection;

    Wanted(String root, Selection selection) {
      this.root = root;
      this.selection = selection;
    }

    @Override
    public boolean shouldRun(Description test) {
      return wants(test, root, selection);
    }

    @Override
    public String describe() {
      return "the selected tests";
    }
  }
}
