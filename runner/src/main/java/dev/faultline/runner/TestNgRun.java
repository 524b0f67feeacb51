package dev.faultline.runner;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.testng.IConfigurationListener;
import org.testng.ITestContext;
import org.testng.ITestListener;
import org.testng.ITestNGListener;
import org.testng.ITestResult;
import org.testng.TestNG;

/** Runs classes as one TestNG suite. Every method is implemented, as TestNG 6 has no defaults. */
final class TestNgRun implements ITestListener, IConfigurationListener {
  private final Progress progress;
  private final IdentityHashMap<ITestResult, String> ids = new IdentityHashMap<>();
  private final Map<String, Integer> invocations = new HashMap<>();

  private TestNgRun(Progress progress) {
    this.progress = progress;
  }

  static void run(List<String> names, Selection selection, Progress progress) {
    List<Class<?>> classes = TestClasses.load(names, selection, progress);
    if (classes.isEmpty()) {
      return;
    }
    TestNG testng = new TestNG(/* useDefaultListeners= */ false);
    testng.setVerbose(0);
    testng.setTestClasses(classes.toArray(new Class<?>[0]));
    listen(testng, new TestNgRun(progress));
    if (!selection.isEverything()) {
      listen(testng, new TestNgInterceptor(selection));
    }
    testng.run();
  }

  @SuppressWarnings("deprecation") // Early releases of TestNG 6 have only the untyped method.
  private static void listen(TestNG testng, ITestNGListener listener) {
    try {
      testng.addListener(listener);
    } catch (NoSuchMethodError older) {
      testng.addListener((Object) listener);
    }
  }

  private synchronized String id(ITestResult result) {
    String id = ids.get(result);
    if (id == null) {
      id = TestNgInterceptor.id(result.getMethod());
      boolean repeated = result.getMethod().getInvocationCount() > 1;
      if (repeated || (result.getMethod().isTest() && result.getParameters().length > 0)) {
        int count = invocations.merge(id, 1, Integer::sum) - 1;
        id += "[" + (repeated ? count : row(result, count)) + "]";
      }
      ids.put(result, id);
    }
    return id;
  }

  private static int row(ITestResult result, int count) {
    try {
      return (Integer) result.getClass().getMethod("getParameterIndex").invoke(result);
    } catch (ReflectiveOperationException e) {
      return count;
    }
  }

  @Override
  public void onTestStart(ITestResult result) {
    progress.restartIfHeapIsFull();
    progress.started(id(result));
  }

  @Override
  public void onTestSuccess(ITestResult result) {
    progress.passed(id(result));
  }

  @Override
  public void onTestFailure(ITestResult result) {
    progress.failed(id(result), result.getThrowable());
  }

  @Override
  public void onTestSkipped(ITestResult result) {
    progress.skipped(id(result));
  }

  @Override
  public void onTestFailedButWithinSuccessPercentage(ITestResult result) {
    progress.passed(id(result));
  }

  @Override
  public void beforeConfiguration(ITestResult result) {
    progress.enterClass(result.getTestClass().getRealClass().getName());
  }

  @Override
  public void onConfigurationFailure(ITestResult result) {
    progress.failed(id(result), result.getThrowable());
  }

  @Override
  public void onConfigurationSuccess(ITestResult result) {}

  @Override
  public void onConfigurationSkip(ITestResult result) {}

  @Override
  public void onStart(ITestContext context) {}

  @Override
  public void onFinish(ITestContext context) {}
}
