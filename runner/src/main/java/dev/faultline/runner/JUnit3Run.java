package dev.faultline.runner;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import junit.extensions.TestDecorator;
import junit.framework.AssertionFailedError;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestResult;
import junit.framework.TestSuite;
import org.jspecify.annotations.Nullable;

/** Runs a {@code TestCase} or a class with a {@code suite()} method. */
final class JUnit3Run extends TestResult {
  private final String root;
  private final Selection selection;
  private final Progress progress;
  private @Nullable Test current;
  private @Nullable Throwable failure;

  private JUnit3Run(String root, Selection selection, Progress progress) {
    this.root = root;
    this.selection = selection;
    this.progress = progress;
  }

  static void run(Class<?> testClass, Selection selection, Progress progress) {
    Test suite;
    try {
      suite = (Test) testClass.getMethod("suite").invoke(null);
    } catch (NoSuchMethodException e) {
      suite = new TestSuite(testClass);
    } catch (InvocationTargetException e) {
      TestClasses.fail(testClass.getName(), e.getTargetException(), progress);
      return;
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      TestClasses.fail(testClass.getName(), e, progress);
      return;
    }
    new JUnit3Run(testClass.getName(), selection, progress).runSuite(suite);
  }

  private void runSuite(Test suite) {
    if (selection.isEverything()) {
      suite.run(this);
      return;
    }
    List<Test> parts = new ArrayList<>();
    flatten(suite, parts);
    if (selection.isOrdered()) {
      parts.sort(Comparator.comparingInt(this::position));
    }
    for (Test part : parts) {
      if (position(part) != TestPatterns.NONE) {
        part.run(this);
      }
    }
  }

  /** Opens plain suites only: a subclass or a decorator may do more than run its children. */
  private static void flatten(Test test, List<Test> parts) {
    if (test.getClass() == TestSuite.class) {
      for (Test child : Collections.list(((TestSuite) test).tests())) {
        flatten(child, parts);
      }
    } else {
      parts.add(test);
    }
  }

  /** The place of the first chosen test in this one. */
  private int position(Test test) {
    if (test instanceof TestDecorator) {
      return position(((TestDecorator) test).getTest());
    }
    if (test instanceof TestSuite) {
      int first = TestPatterns.NONE;
      for (Test child : Collections.list(((TestSuite) test).tests())) {
        first = Math.min(first, position(child));
      }
      return first;
    }
    if (!(test instanceof TestCase)) {
      boolean adapter = test.getClass().getName().equals("junit.framework.JUnit4TestAdapter");
      return adapter && !JUnit4Run.filter(test, root, selection) ? TestPatterns.NONE : 0;
    }
    if (!selection.isChosen(root, id(test))) {
      return TestPatterns.NONE;
    }
    return selection.isOrdered() ? selection.position(root, id(test)) : 0;
  }

  static String id(Test test) {
    if (test instanceof TestCase) {
      return TestIds.of(test.getClass().getName(), String.valueOf(((TestCase) test).getName()));
    }
    String name = test instanceof TestDecorator ? test.getClass().getName() : test.toString();
    return TestIds.ofDisplayName(name);
  }

  @Override
  protected void run(TestCase test) {
    if (selection.takes(root, id(test))) {
      super.run(test);
      progress.restartIfHeapIsFull();
    }
  }

  @Override
  public void startTest(Test test) {
    current = test;
    failure = null;
    progress.started(id(test));
    super.startTest(test);
  }

  @Override
  public synchronized void addError(Test test, Throwable error) {
    super.addError(test, error);
    failed(test, error);
  }

  @Override
  public synchronized void addFailure(Test test, AssertionFailedError error) {
    super.addFailure(test, error);
    failed(test, error);
  }

  private void failed(Test test, Throwable error) {
    if (current == null) {
      progress.failed(id(test), error);
    } else if (failure == null) {
      failure = error;
    }
  }

  @Override
  public void endTest(Test test) {
    super.endTest(test);
    current = null;
    if (failure == null) {
      progress.passed(id(test));
    } else {
      progress.failed(id(test), failure);
    }
  }
}
