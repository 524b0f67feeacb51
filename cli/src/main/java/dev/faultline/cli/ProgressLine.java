package dev.faultline.cli;

import dev.faultline.engine.Progress;
import dev.faultline.report.terminal.Terminal;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Shows how far a run has come: in place on a terminal, and now and then in a log. */
final class ProgressLine implements Consumer<Progress>, AutoCloseable {
  private final PrintWriter err;
  private final boolean inPlace = Terminal.isInteractive();
  private final long intervalNanos = TimeUnit.MILLISECONDS.toNanos(inPlace ? 100 : 10_000);
  private long shown = System.nanoTime();
  private Progress.Stage stage = Progress.Stage.TRACING;
  private int width;

  ProgressLine(PrintWriter err, String activity) {
    this.err = err;
    show(activity);
  }

  @Override
  public synchronized void accept(Progress progress) {
    if (progress.stage() != stage || System.nanoTime() - shown >= intervalNanos) {
      stage = progress.stage();
      shown = System.nanoTime();
      show(text(progress));
    }
  }

  static String text(Progress progress) {
    boolean bounded = progress.total() > 0 && progress.done() <= progress.total();
    return switch (progress.stage()) {
      case FINDING_FAILURES -> "Running the tests without the agent, to find those that fail";
      case TRACING ->
          progress.done() == 0
              ? "Tracing the classes that have a failure"
              : "Tests analyzed: "
                  + progress.done()
                  + (bounded ? " of about " + progress.total() : "");
      case VERDICTS ->
          "Running failing tests again: " + (progress.done() + 1) + " of " + progress.total();
      case VALUES -> "Recording the values in failing tests";
      case PROVING -> "Reverting changes, to find the guilty one";
      case VERIFYING -> "Running the tests without the agent";
    };
  }

  private void show(String text) {
    close();
    width = inPlace ? text.length() : 0;
    err.print(inPlace ? text : text + System.lineSeparator());
    err.flush();
  }

  @Override
  public synchronized void close() {
    if (width > 0) {
      err.print("\r" + " ".repeat(width) + "\r");
      err.flush();
      width = 0;
    }
  }
}
