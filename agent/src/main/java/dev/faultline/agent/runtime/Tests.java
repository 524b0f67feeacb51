package dev.faultline.agent.runtime;

import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.Verdict;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The boundaries of tests, as the framework hooks announce them. */
public final class Tests {
  private Tests() {}

  /** What this thread runs from now on belongs to the next test that it starts. */
  public static void prepare() {
    synchronized (Recorder.LOCK) {
      prepared();
    }
  }

  /** No test followed {@link #prepare}: that stretch counts as outside any test. */
  public static void cancelPrepared() {
    synchronized (Recorder.LOCK) {
      Span span = Threads.log().home;
      if (span != null && !span.started) {
        span.test = false;
        Recorder.end(span, Verdict.OUTSIDE, "");
      }
    }
  }

  /**
   * An application context starts or has started. Many tests will share it, so it counts for none:
   * before a test it gets a span of its own, and within one it is like a class initializer.
   */
  public static void startUp(boolean begins) {
    synchronized (Recorder.LOCK) {
      Log log = Threads.log();
      Span span = log.home;
      if (span != null && span.started && !span.ended) {
        Recorder.initializer(log, begins ? 1 : -1);
      } else if (!begins && span != null && !span.ended) {
        cancelPrepared();
        prepare();
      }
    }
  }

  /** The fixtures of a class, or with null of none, follow. They count for no running test. */
  public static void enterClass(@Nullable String name) {
    synchronized (Recorder.LOCK) {
      BetweenTests.TEST_CLASS.set(name);
      prepare();
      cancelPrepared();
    }
  }

  /** Binds this thread, and the threads that it uses, to a test. */
  public static Span start(String id) {
    synchronized (Recorder.LOCK) {
      Span span = prepared();
      BetweenTests.endBefore(id);
      name(span, id);
      span.rationed = !Recorder.allowance.covers(id);
      Recorder.flush();
      return span;
    }
  }

  /** Ends a test, from any thread. A second call is ignored. */
  public static void finish(Span test, Verdict verdict, String failure) {
    synchronized (Recorder.LOCK) {
      BetweenTests.endBefore("");
      Recorder.end(test, verdict, failure);
      Recorder.flush();
    }
  }

  /** Lists a test that never started. */
  public static void skipped(String id) {
    synchronized (Recorder.LOCK) {
      Span span = Recorder.newSpan(true);
      name(span, id);
      Recorder.end(span, Verdict.SKIPPED, "");
      Recorder.flush();
    }
  }

  /** A failure outside any test, as in a class fixture: what ran since the last test is its row. */
  public static void failedOutside(String id, String failure) {
    synchronized (Recorder.LOCK) {
      Log log = Threads.log();
      Span home = log.home;
      Span span = home != null && !home.ended && !home.started ? home : BetweenTests.of(log);
      if (log.span != null && log.span.ended) {
        // A frame that was open all along, such as a rule's, has only counted.
        Recorder.bind(log, span);
      }
      name(span, id);
      Recorder.end(span, Verdict.FAILED, failure);
      Recorder.flush();
    }
  }

  /** Ends every running test now, as before halting the JVM. */
  public static void abort(Verdict verdict, String failure) {
    synchronized (Recorder.LOCK) {
      BetweenTests.endAll();
      for (Span span : new ArrayList<>(Recorder.TESTS)) {
        Recorder.end(span, span.started ? verdict : Verdict.OUTSIDE, span.started ? failure : "");
      }
      Recorder.flush();
    }
  }

  static void exit() {
    abort(Verdict.DIED, wasSignalled() ? TraceFormat.STOPPED : "The JVM exited during this test.");
  }

  /** The thread that handles a signal waits for the shutdown hooks. */
  private static boolean wasSignalled() {
    try {
      for (Thread thread : Thread.getAllStackTraces().keySet()) {
        if (thread.getName().matches("SIG(INT|TERM|HUP) handler")) {
          return true;
        }
      }
    } catch (SecurityException e) {
      // Then the test is blamed, which loses no fault.
    }
    return false;
  }

  private static Span prepared() {
    Log log = Threads.log();
    Span span = log.home;
    if (span == null || span.ended || span.started || !log.runner) {
      BetweenTests.endBefore("");
      span = Recorder.newSpan(true);
      Recorder.TESTS.add(span);
      Recorder.bind(log, span);
      log.home = span;
      log.runner = true;
    }
    return span;
  }

  private static void name(Span span, String id) {
    span.started = true;
    Recorder.write(trace -> trace.name(span.id, id));
  }
}
