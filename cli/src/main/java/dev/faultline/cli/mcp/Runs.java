package dev.faultline.cli.mcp;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The project's runs, one at a time. A run may outlast the call that started it. */
final class Runs {
  private static final String ERROR = "faultline: ";

  private final Workspace workspace;
  private final Duration patience;

  /** The last run, until a call has told how it ended. */
  private @Nullable Run pending;

  /** The version of the stored result when the last run started. */
  private List<?> before = List.of();

  /** Whether the last run was one of the failing tests, and came to its end. */
  private boolean succeeded;

  /** A call waits for a run no longer than {@code patience}. */
  Runs(Workspace workspace, Duration patience) {
    this.workspace = workspace;
    this.patience = patience;
  }

  /** Starts a run of the failing tests. */
  synchronized void runFailed(Optional<String> since) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("run", "--failed", "--out=" + workspace.out()));
    since.ifPresent(revision -> arguments.add("--since=" + revision));
    arguments.addAll(workspace.runArguments());
    start(arguments);
  }

  /** Starts to record a test, which {@code inspect} does when it is asked about a place in it. */
  synchronized void record(String test, String place) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("inspect", "--test=" + test));
    workspace.runArguments().stream()
        .filter(each -> each.startsWith("--jvm-arg=") || each.equals("--no-masks"))
        .forEach(arguments::add);
    arguments.addAll(List.of("--", workspace.out().toString(), place));
    start(arguments);
  }

  /** Starts nothing if that very run is under way. */
  private synchronized void start(List<String> arguments) throws IOException {
    if (pending == null || !pending.isRunning()) {
      before = StoredResult.versionIn(workspace.out());
      succeeded = false;
      pending = new Run(workspace.project(), arguments);
    } else if (!pending.arguments.equals(arguments)) {
      throw new InputException(
          "A run with other arguments is under way. Call diagnose to wait for it, or run_failed"
              + " with cancel to end it.");
    }
  }

  /**
   * Waits for any run that is under way.
   *
   * @return its latest progress if it goes on; empty if the stored result can be read
   * @throws InputException if it has ended without a result
   */
  Optional<String> await(Consumer<String> progress) throws InterruptedException {
    Run run = pending();
    if (run == null) {
      return Optional.empty();
    }
    if (!run.await(patience, progress)) {
      return Optional.of(run.messages().stream().reduce("Starting", (earlier, later) -> later));
    }
    forget(run);
    if (run.wasCancelled()) {
      throw new InputException("The run was cancelled. Call run_failed to start another.");
    }
    if (!run.succeeded()) {
      String said = String.join("\n", run.messages());
      throw new InputException(
          "The run gave no result. Mend this, and call run_failed again:\n"
              + said.substring(Math.max(0, said.indexOf(ERROR))));
    }
    return Optional.empty();
  }

  /** A run without a failure stores nothing, and so outdates the result that it leaves there. */
  synchronized boolean foundNoFailure() throws IOException {
    return succeeded && before.equals(StoredResult.versionIn(workspace.out()));
  }

  /** Ends any run that is under way, with its tests. No new run starts before it has ended. */
  synchronized void cancel() {
    if (pending != null) {
      pending.cancel();
      pending = null;
    }
  }

  private synchronized @Nullable Run pending() {
    return pending;
  }

  private synchronized void forget(Run run) {
    if (run.equals(pending)) {
      pending = null;
      succeeded = run.succeeded() && !run.wasCancelled() && run.arguments.contains("--failed");
    }
  }
}
