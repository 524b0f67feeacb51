package dev.faultline.engine.paths;

import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.TestFilter;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.engine.process.Workspace;
import dev.faultline.runner.IterationOrder;
import dev.faultline.runner.Rounds;
import dev.faultline.runner.Rounds.Loading;
import dev.faultline.runner.Rounds.Reuse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JVM that stays after its tests, to run more. {@link Rounds} is its other end. */
final class WarmJvm implements AutoCloseable {
  /** Classes that are loaded afresh would be in no module, or be missed by what these bring in. */
  private static final Pattern BINDS_CLASSES =
      Pattern.compile(
          "--(module-path|patch-module).*|-Djava\\.(system\\.class\\.loader|security\\.manager)(?!=allow).*");

  /** Each round leaves classes behind that the JVM is slow to let go. */
  private static final int MAX_ROUNDS = 200;

  private static final long POLL_MILLIS = 5;
  private static final long EXIT_SECONDS = 10;

  private final Children children;
  private final Path directory;
  private final TestJvm jvm;
  private final List<Path> classPath;
  private final CompletableFuture<Integer> exit;
  private Reuse reuse = Reuse.ANY_TEST;
  private @Nullable TestFilter last;
  private int rounds;

  /** Starts it. With only the runner on its class path, it can load all other classes afresh. */
  WarmJvm(TestJvm jvm, List<Path> classPath, Workspace workspace) throws IOException {
    this.children = workspace.children();
    this.directory = Files.createDirectory(workspace.newPath("rounds"));
    this.jvm = jvm;
    this.classPath = classPath;
    RunnerCommand command =
        new RunnerCommand(
            jvm, IterationOrder.FLAGS, classPath, Rounds.class, List.of(directory), workspace);
    exit =
        CompletableFuture.supplyAsync(
            command::run, task -> new Thread(task, "faultline-warm").start());
  }

  static boolean canReload(TestJvm jvm) {
    return jvm.arguments().stream().noneMatch(BINDS_CLASSES.asMatchPredicate());
  }

  /** Whether it could run these tests as a new JVM with these settings would. */
  boolean serves(TestJvm wanted, List<Path> entries, TestFilter filter) {
    return !exit.isDone()
        && rounds < MAX_ROUNDS
        && canReload(jvm)
        // Each plan has its own timeout.
        && jvm.within(wanted.timeout()).equals(wanted)
        && classPath.equals(entries)
        && reuse != Reuse.NONE
        // A process that a test left running could disturb any other.
        && (filter.equals(last) || (takesAnyTest() && !children.noteDescendants()));
  }

  private boolean takesAnyTest() {
    return reuse == Reuse.ANY_TEST || reuse == Reuse.ANY_TEST_BUT_SLOW;
  }

  /**
   * Runs a plan, and returns when it is done or the JVM has ended.
   *
   * @param fresh the entries whose classes are loaded afresh
   * @param all whether those are all that the tests need
   * @return the exit status; null if the JVM lives on
   */
  @Nullable Integer run(Plans.Written plan, List<Path> fresh, boolean all) throws IOException {
    boolean same =
        rounds == 0
            || reuse == Reuse.SAME_CLASSES
            || (reuse == Reuse.ANY_TEST_BUT_SLOW && plan.filter().equals(last));
    Loading loading = all ? Loading.ALL : same ? Loading.SAME : Loading.PROJECT;
    List<String> request =
        new ArrayList<>(List.of(plan.plan().toString(), plan.journal().toString(), loading.name()));
    fresh.forEach(entry -> request.add(entry.toString()));
    rounds++;
    last = plan.filter();
    Path draft = Files.write(directory.resolve("next"), request);
    Files.move(draft, directory.resolve(rounds + ".request"), StandardCopyOption.ATOMIC_MOVE);
    Path done = directory.resolve(rounds + ".done");
    await(() -> Files.exists(done));
    if (!Files.exists(done)) {
      return status();
    }
    reuse = Reuse.valueOf(Files.readString(done));
    return null;
  }

  private void await(BooleanSupplier condition) {
    try {
      while (!exit.isDone() && !condition.getAsBoolean()) {
        Thread.sleep(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      children.cancel();
    }
  }

  private int status() {
    return exit.exceptionally(cannotStart -> -1).join();
  }

  /** Gives its shutdown hooks a little time, since they may delete files. */
  @Override
  public void close() {
    children.noteDescendants();
    Workspace.deleteTree(directory);
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(EXIT_SECONDS);
    await(() -> System.nanoTime() - deadline > 0);
    children.endCurrent();
    status();
    children.endLeftovers();
  }
}
