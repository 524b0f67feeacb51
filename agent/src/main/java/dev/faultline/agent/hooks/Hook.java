package dev.faultline.agent.hooks;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A group of framework methods that the agent listens to. */
@SuppressWarnings("ImmutableEnumChecker")
enum Hook {
  JUNIT3("startTest", "addError", "addFailure", "endTest"),
  JUNIT4(
      "fireTestSuiteStarted",
      "fireTestSuiteFinished",
      "fireTestStarted",
      "fireTestFailure",
      "fireTestAssumptionFailed",
      "fireTestIgnored",
      "fireTestFinished"),
  PLATFORM("executionStarted", "executionSkipped", "executionFinished"),
  /** Which class holds which of these differs between versions. */
  TESTNG(
      "invokeMethod",
      "runTestListeners",
      "runPreConfigurationListeners",
      "runPostConfigurationListeners",
      "runConfigurationListeners"),
  /** Where a test's instance is built before the test is announced. */
  PREPARATION("methodBlock", "createTest", "invokeTestMethod", "prepare"),
  /** Where an application context is built for the tests that will share it. */
  START_UP("loadContextInternal");

  final List<String> methods;

  Hook(String... methods) {
    this.methods = Arrays.asList(methods);
  }

  static @Nullable Hook of(String internalName) {
    switch (internalName) {
      case "junit/framework/TestResult":
        return JUNIT3;
      case "org/junit/runner/notification/RunNotifier":
        return JUNIT4;
      case "org/junit/platform/launcher/core/ExecutionListenerAdapter":
        return PLATFORM;
      case "org/testng/internal/Invoker":
      case "org/testng/internal/TestInvoker":
      case "org/testng/internal/invokers/TestInvoker":
      case "org/testng/internal/TestListenerHelper":
        return TESTNG;
      case "org/junit/runners/BlockJUnit4ClassRunner":
      case "org/junit/internal/runners/JUnit4ClassRunner":
      case "org/junit/jupiter/engine/descriptor/TestMethodTestDescriptor":
        return PREPARATION;
      case "org/springframework/test/context/cache/DefaultCacheAwareContextLoaderDelegate":
        return START_UP;
      default:
        return null;
    }
  }
}
