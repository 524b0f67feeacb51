package dev.faultline.cli;

import dev.faultline.report.terminal.Terminal;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** Counts the analyzed tests: in place on a terminal, and now and then in a log. */
final class ProgressLine implements IntConsumer, AutoCloseable {
  private final PrintWriter err;
  private final boolean inPlace = Terminal.isInteractive();
  private final long intervalNanos = TimeUnit.MILLISECONDS.toNanos(inPlace ? 100 : 10_000);
  private long shown = System.nanoTime();
  private int width;

  ProgressLine(PrintWriter err, String activity) {
    this.err = err;
    show(activity);
  }

  @Override
  public synchronized void accept(int tests) {
    if (System.nanoTime() - shown >= intervalNanos) {
      shown = System.nanoTime();
      show("Tests analyzed: " + tests);
    }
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
