package dev.faultline.engine.paths;

import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs tests in a JVM that is kept for the next ones. There is one such JVM at a time. */
public final class WarmRunner {
  private final Workspace workspace;
  private @Nullable WarmJvm current;
  private @Nullable Request lastRequest;
  private Plans.@Nullable Written lastPlan;

  private record Request(TestRun tests, TestJvm jvm, TestFilter filter) {}

  /** The outcomes in the order in which the tests ended, and whether the JVM had run others. */
  public record Round(List<TestOutcome> outcomes, boolean warm) {}

  public WarmRunner(Workspace workspace) {
    this.workspace = workspace;
  }

  /**
   * Runs tests. A new JVM runs them from its own class path, just as {@link TestRun} does.
   *
   * @param project the entries of the class path that a warm JVM loads afresh
   */
  public Round run(TestRun tests, TestJvm jvm, TestFilter filter, List<Path> project)
      throws IOException {
    // The code is the same, and finding the tests again would open every jar.
    Request request = new Request(tests, jvm, filter);
    Plans.Written plan =
        lastPlan != null && request.equals(lastRequest)
            ? lastPlan.with(workspace.newPath("journal"))
            : tests.plans().write(filter, jvm.timeout());
    lastRequest = request;
    lastPlan = plan;
    return run(tests, jvm, plan, plan.classPath(), project);
  }

  /** Runs tests in a JVM that loads all classes afresh, and so serves for any class path. */
  public Round runApart(TestRun tests, TestJvm jvm, TestFilter filter) throws IOException {
    Plans.Written plan = tests.plans().write(filter, jvm.timeout());
    List<Path> own = WarmJvm.canReload(jvm) ? List.of(tests.plans().runner()) : plan.classPath();
    return run(tests, jvm, plan, own, plan.classPath());
  }

  private Round run(
      TestRun tests, TestJvm jvm, Plans.Written plan, List<Path> own, List<Path> fresh)
      throws IOException {
    WarmJvm running = current;
    boolean warm = running != null && running.serves(jvm, own, plan.filter());
    if (running == null || !warm) {
      stop();
      running = new WarmJvm(jvm, own, workspace);
      current = running;
    }
    Integer status = running.run(plan, fresh, /* all= */ !own.equals(plan.classPath()));
    if (status != null) {
      stop();
    }
    return new Round(tests.finish(jvm, plan, status == null ? 0 : status), warm);
  }

  /** Ends the JVM, so that the next tests get a new one. */
  public void stop() {
    if (current != null) {
      current.close();
      current = null;
      lastPlan = null;
    }
  }
}
