package dev.faultline.agent.hooks;

import org.jspecify.annotations.Nullable;

/** A method that announces no test, but in which the agent learns or changes what will be run. */
public enum Adjustment {
  SUREFIRE_RETRIES("getRerunFailingTestsCount"),
  JUNIT3_TESTS("constructTestObject"),
  JUNIT4_TESTS("safeRunnerForClass"),
  PLATFORM_TESTS("getRootTestDescriptor"),
  PLATFORM_PARAMETERS("build"),
  TESTNG_TESTS("run");

  /** A suite's runner is built from those of its members. */
  private static final ThreadLocal<int[]> BUILDERS = new ThreadLocal<>();

  final String method;

  Adjustment(String method) {
    this.method = method;
  }

  static @Nullable Adjustment of(String internalName) {
    switch (internalName) {
      case "org/apache/maven/surefire/testset/TestRequest":
      case "org/apache/maven/surefire/api/testset/TestRequest":
        return SUREFIRE_RETRIES;
      case "org/apache/maven/surefire/common/junit3/JUnit3Reflector":
        return JUNIT3_TESTS;
      case "org/junit/runners/model/RunnerBuilder":
        return JUNIT4_TESTS;
      case "org/junit/platform/engine/ExecutionRequest":
        return PLATFORM_TESTS;
      case "org/junit/platform/launcher/core/LauncherDiscoveryRequestBuilder":
        return PLATFORM_PARAMETERS;
      case "org/testng/TestRunner":
        return TESTNG_TESTS;
      default:
        return null;
    }
  }

  boolean isNeeded() {
    if (this == PLATFORM_PARAMETERS) {
      return ForkFile.isOpen();
    }
    return this == SUREFIRE_RETRIES || ChosenTests.areNarrowed();
  }

  public static void enter(String type, Object self) {
    Adjustment adjustment = of(type.replace('.', '/'));
    if (adjustment == JUNIT4_TESTS) {
      builders()[0]++;
    } else if (adjustment == PLATFORM_PARAMETERS) {
      ForkFile.platformRequested(self);
    } else if (adjustment == TESTNG_TESTS) {
      ChosenTests.narrow("testNg", self.getClass(), self);
    }
  }

  /** Returns what the method is to return. */
  public static @Nullable Object exit(
      String type, Object self, Object[] arguments, @Nullable Object result) {
    Adjustment adjustment = of(type.replace('.', '/'));
    if ((adjustment == JUNIT4_TESTS && --builders()[0] > 0) || result == null) {
      return result;
    }
    if (adjustment == SUREFIRE_RETRIES && (Integer) result > 0) {
      Retries.expect();
    } else if (adjustment == PLATFORM_TESTS) {
      ChosenTests.narrow("platform", result.getClass(), result);
    } else if (adjustment == JUNIT3_TESTS) {
      return ChosenTests.narrow("junit3", (Class<?>) arguments[0], result);
    } else if (adjustment == JUNIT4_TESTS) {
      // The vintage engine would report a runner without tests as a test.
      boolean vintage = self.getClass().getName().startsWith("org.junit.vintage.");
      return ChosenTests.narrow(vintage ? "vintage" : "junit4", (Class<?>) arguments[0], result);
    }
    return result;
  }

  private static int[] builders() {
    if (BUILDERS.get() == null) {
      BUILDERS.set(new int[1]);
    }
    return BUILDERS.get();
  }
}
