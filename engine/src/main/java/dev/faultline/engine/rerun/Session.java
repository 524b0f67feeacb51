package dev.faultline.engine.rerun;

import dev.faultline.engine.launch.ClassesLauncher;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.paths.WarmRunner;
import dev.faultline.engine.process.Children;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Further JVMs like those of a run, within one limit of time. They have a workspace of their own,
 * which keeps their output from the run's log.
 */
final class Session implements AutoCloseable {
  private static final long POLL_MILLIS = 100;

  private final Workspace workspace;
  private final WarmRunner warm;
  private final Map<Fork, ClassesLauncher> launchers = new HashMap<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Children run;
  private final Duration limit;
  private final long start = System.nanoTime();
  private volatile boolean expired;

  /**
   * Starts the clock.
   *
   * @param run the run's own workspace: cancelling its processes ends the session
   */
  Session(Workspace run, Duration limit) throws IOException {
    this.workspace = new Workspace(run);
    this.warm = new WarmRunner(workspace);
    this.run = run.children();
    this.limit = limit;
    Thread clock = new Thread(this::watch, "faultline-reruns");
    clock.setDaemon(true);
    clock.start();
  }

  private void watch() {
    try {
      while (!closed.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        expired = System.nanoTime() - start > limit.toNanos();
        if (expired || run.isCancelled()) {
          workspace.children().cancel();
          return;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  Workspace workspace() {
    return workspace;
  }

  /** Something to do with a launcher. */
  interface Launch<T> {
    T with(ClassesLauncher launcher) throws IOException;
  }

  WarmRunner warm() {
    return warm;
  }

  /**
   * Starts tests in a new JVM, and ends all that they leave running.
   *
   * @throws Inconclusive if they could not start, or were ended
   */
  <T> T launch(Fork fork, Launch<T> launch) throws IOException {
    warm.stop();
    try {
      return use(fork, launch);
    } finally {
      workspace.children().endLeftovers();
    }
  }

  /** As {@link #launch}, for the warm JVM, which stays. */
  <T> T use(Fork fork, Launch<T> launch) throws IOException {
    checkTime();
    try {
      T outcome =
          launch.with(launchers.computeIfAbsent(fork, key -> new ClassesLauncher(key, workspace)));
      checkTime();
      return outcome;
    } catch (InputException e) {
      checkTime();
      throw new Inconclusive(
          fork.ofBuild() ? "it cannot be started outside its build" : "it cannot be started alone");
    }
  }

  /** Ends what depends on a process that was stopped. */
  void checkTime() {
    if (workspace.children().isCancelled()) {
      throw new Inconclusive(
          expired
              ? "the " + limit.toSeconds() + " s for running tests again were used up"
              : "the run was interrupted");
    }
  }

  @Override
  public void close() throws IOException {
    warm.stop();
    closed.countDown();
    if (workspace.children().isCancelled() && !expired) {
      // An interrupt of this thread reached only the process that it waited for.
      run.cancel();
    }
    workspace.close();
  }
}
