package dev.faultline.engine;

import dev.faultline.engine.process.Children;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** On Ctrl-C, ends the tests and holds the JVM open until what they finished has been stored. */
final class ShutdownGuard implements AutoCloseable {
  private static final long PATIENCE_SECONDS = 60;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook = new Thread(this::onShutdown, "faultline-shutdown");
  private volatile @Nullable Children children;
  private volatile boolean shuttingDown;

  ShutdownGuard() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  void cancels(Children running) {
    children = running;
  }

  /** Prints the message if the JVM is ending, since then no caller would get to. */
  IOException announce(IOException interruption) {
    if (shuttingDown) {
      System.err.println("faultline: " + interruption.getMessage());
    }
    return interruption;
  }

  private void onShutdown() {
    shuttingDown = true;
    Children running = children;
    if (running != null) {
      running.cancel();
    }
    try {
      if (!closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        System.err.println("faultline: interrupted before the analysis could finish");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException running) {
      // The hook is running, and ends now.
    }
  }
}
