package dev.faultline.runner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs classes on the JUnit Platform, all in one request as build tools do. */
final class PlatformRun implements TestExecutionListener {
  /** A warm JVM gets a plan again only for the same code, and a large class is slow to search. */
  private static final Map<String, List<DiscoverySelector>> CHOSEN = new HashMap<>();

  private final Progress progress;
  private volatile @Nullable TestPlan plan;

  private PlatformRun(Progress progress) {
    this.progress = progress;
  }

  /** {@code step} names the plan and its step. */
  static void run(String step, List<String> names, Selection selection, Progress progress) {
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (Class<?> testClass : TestClasses.load(names, selection, progress)) {
      selectors.add(DiscoverySelectors.selectClass(testClass));
    }
    Launcher launcher = LauncherFactory.create();
    if (!selection.isEverything() && !CHOSEN.containsKey(step)) {
      TemplateMembers members = new TemplateMembers();
      TestPlan found = launcher.discover(request(selectors).filters(members).build());
      CHOSEN.put(step, new PlatformSelectors(found, members, selection).select());
    }
    launcher.execute(
        request(CHOSEN.getOrDefault(step, selectors)).build(), new PlatformRun(progress));
  }

  /** JUnit 3, JUnit 4 and TestNG classes have steps of their own. */
  private static LauncherDiscoveryRequestBuilder request(List<DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .filters(EngineFilter.excludeEngines("junit-vintage", "testng"));
  }

  @Override
  public void testPlanExecutionStarted(TestPlan started) {
    plan = started;
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    if (isTest(node)) {
      progress.started(id(node));
    } else if (!PlatformIds.className(node).isEmpty()) {
      progress.enterClass(PlatformIds.className(node));
    }
  }

  @Override
  public void executionSkipped(TestIdentifier node, String reason) {
    boolean leaf = true;
    for (TestIdentifier child : Objects.requireNonNull(plan).getChildren(node)) {
      leaf = false;
      executionSkipped(child, reason);
    }
    if (leaf) {
      progress.skipped(id(node));
    }
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.FAILED) {
      progress.failed(id(node), result.getThrowable().orElse(null));
    } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
      progress.skipped(id(node));
    } else if (isTest(node)) {
      progress.passed(id(node));
    }
  }

  private static boolean isTest(TestIdentifier node) {
    return node.isTest() && !node.isContainer();
  }

  private String id(TestIdentifier node) {
    return PlatformIds.of(node, Objects.requireNonNull(plan));
  }
}
