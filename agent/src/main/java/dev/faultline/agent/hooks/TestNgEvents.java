package dev.faultline.agent.hooks;

import dev.faultline.trace.TraceFormat;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * TestNG's events. Its listeners hear of a test only between the per-test fixtures, so a row spans
 * the whole of {@code invokeMethod}, which runs both.
 */
final class TestNgEvents {
  // The constants of ITestResult.
  private static final int FAILURE = 2;
  private static final int SKIP = 3;
  private static final int STARTED = 16;

  private static final ThreadLocal<Invocation> INVOCATION = new ThreadLocal<>();

  /** The attempt that this thread's next test repeats. */
  private static final ThreadLocal<OpenTest> RETRIED = new ThreadLocal<>();

  private static final Map<String, Integer> COUNTS = new HashMap<>();
  private static final Set<Object> SEEN =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<Object, Boolean>()));

  private TestNgEvents() {}

  static void enterInvocation() {
    INVOCATION.set(new Invocation(INVOCATION.get()));
    OpenTests.prepare();
  }

  static void exitInvocation() throws ReflectiveOperationException {
    Invocation invocation = INVOCATION.get();
    try {
      if (invocation.test != null) {
        finish(invocation.test);
      }
    } finally {
      INVOCATION.set(invocation.outer);
    }
    OpenTests.cancelPrepared();
  }

  static void on(String event, Object result) throws ReflectiveOperationException {
    // The Platform's engine for TestNG discovers tests by a dry run, which announces them all.
    if (Boolean.getBoolean("testng.mode.dryrun")) {
      return;
    }
    Object context = Getters.find(result, "getTestContext");
    Object source = context == null ? TestNgEvents.class : context;
    int status = (Integer) Getters.get(result, "getStatus");
    if (OpenTests.isNested(source)) {
      return;
    }
    if (status == FAILURE) {
      noteParameters(result);
    }
    Invocation invocation = INVOCATION.get();
    if (!event.equals("runTestListeners")) {
      if (status == FAILURE && SEEN.add(result)) {
        fixtureFailed(result, invocation);
      }
      if (invocation == null && event.equals("runPreConfigurationListeners")) {
        OpenClasses.enter(result, className(result));
      } else {
        OpenClasses.leave(result);
      }
      return;
    }
    if (SEEN.add(result)) {
      OpenTests.start(source, result, id(result));
      if (invocation != null && invocation.test == null) {
        invocation.test = OpenTests.current();
      }
    }
    OpenTest open = OpenTests.find(source, result);
    if (open != null && status != STARTED && (invocation == null || invocation.test != open)) {
      finish(open);
    }
  }

  /** Those of the suite file. Without one, TestNG looks for them among the system properties. */
  private static void noteParameters(Object result) {
    try {
      // Reflection on the test's context would need Guice, which is optional.
      Object test = Getters.get(Getters.get(result, "getMethod"), "getXmlTest");
      ForkFile.needsProperties((Map<?, ?>) Getters.get(test, "getAllParameters"));
    } catch (ReflectiveOperationException | LinkageError olderTestNg) {
      // A test that needs them is then tried through its build.
    }
  }

  /** A failed {@code @AfterMethod} fails the test whose row holds its lines, as in JUnit. */
  private static void fixtureFailed(Object result, @Nullable Invocation invocation)
      throws ReflectiveOperationException {
    if (invocation != null && invocation.test != null) {
      readOutcome(invocation.test);
      invocation.test.fail(cause(result));
    } else {
      OpenTests.failedOutside(method(result), cause(result));
    }
  }

  private static void finish(OpenTest test) throws ReflectiveOperationException {
    readOutcome(test);
    OpenTests.finish(test);
  }

  private static void readOutcome(OpenTest test) throws ReflectiveOperationException {
    int status = (Integer) Getters.get(test.key, "getStatus");
    if (status == FAILURE) {
      test.fail(cause(test.key));
    } else if (status == SKIP && isRetried(test.key)) {
      test.fail(cause(test.key));
      RETRIED.set(test);
    } else if (status == SKIP) {
      test.skip();
    }
  }

  /** TestNG reports a failed attempt as skipped. */
  private static boolean isRetried(Object result) throws ReflectiveOperationException {
    try {
      return Getters.is(result, "wasRetried");
    } catch (NoSuchMethodException olderTestNg) {
      Throwable cause = cause(result);
      return INVOCATION.get() != null
          && Getters.find(Getters.get(result, "getMethod"), "getRetryAnalyzer") != null
          && cause != null
          && !cause.getClass().getName().endsWith("SkipException");
    }
  }

  private static @Nullable Throwable cause(Object result) throws ReflectiveOperationException {
    return (Throwable) Getters.find(result, "getThrowable");
  }

  private static String className(Object result) throws ReflectiveOperationException {
    return ((Class<?>) Getters.get(Getters.get(result, "getTestClass"), "getRealClass")).getName();
  }

  private static String method(Object result) throws ReflectiveOperationException {
    return TestIds.of(
        className(result), (String) Getters.get(Getters.get(result, "getMethod"), "getMethodName"));
  }

  private static String id(Object result) throws ReflectiveOperationException {
    String id = method(result);
    OpenTest retried = RETRIED.get();
    RETRIED.remove();
    if (retried != null && method(retried.key).equals(id)) {
      return retried.id.replace(TraceFormat.RETRY, "") + TraceFormat.RETRY;
    }
    boolean repeated =
        (Integer) Getters.get(Getters.get(result, "getMethod"), "getInvocationCount") > 1;
    Object[] parameters = (Object[]) Getters.find(result, "getParameters");
    if (!repeated && (parameters == null || parameters.length == 0)) {
      return id;
    }
    int count;
    synchronized (COUNTS) {
      count = COUNTS.getOrDefault(id, 0);
      COUNTS.put(id, count + 1);
    }
    try {
      return id + '[' + (repeated ? count : Getters.get(result, "getParameterIndex")) + ']';
    } catch (NoSuchMethodException olderTestNg) {
      return id + '[' + count + ']';
    }
  }

  private static final class Invocation {
    final @Nullable Invocation outer;
    @Nullable OpenTest test;

    Invocation(@Nullable Invocation outer) {
      this.outer = outer;
    }
  }
}
