package dev.faultline.runner;

import dev.faultline.runner.Event.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Knows which tests are running, keeps the journal, and ends the JVM when it cannot go on. */
final class Progress {
  /** Class-level fixtures get this much beyond the timeout, since start-up falls among them. */
  private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(15);

  private static final int ABORTED = 70;

  private final Journal journal;
  private final List<Running> running = new ArrayList<>();
  private final List<String> ended = new ArrayList<>();
  private String className = "";
  private Thread classThread = Thread.currentThread();
  private long lastEvent = System.nanoTime();
  private boolean outOfMemory;
  private boolean done;

  /** Let go of when the heap is full, so that the failure can still be written. */
  @SuppressWarnings("UnusedVariable")
  private volatile byte @Nullable [] reserve = new byte[2 << 20];

  Progress(Journal journal) {
    this.journal = journal;
  }

  synchronized void step(int index) {
    ended.clear();
    journal.add(Kind.STEP, Integer.toString(index), "");
  }

  synchronized List<String> endedInStep() {
    return new ArrayList<>(ended);
  }

  synchronized void enterClass(String name) {
    restartIfHeapIsFull();
    className = name;
    classThread = Thread.currentThread();
    lastEvent = System.nanoTime();
    journal.add(Kind.CLASS, name, "");
  }

  synchronized void started(String id) {
    running.add(new Running(id));
    journal.add(Kind.STARTED, id, "");
  }

  void failed(String id, @Nullable Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      reserve = null;
      outOfMemory = true;
    }
    ended(Kind.FAILED, id, cause == null ? "" : Failures.print(cause));
  }

  void passed(String id) {
    ended(Kind.PASSED, id, "");
  }

  void skipped(String id) {
    ended(Kind.SKIPPED, id, "");
  }

  private synchronized void ended(Kind kind, String id, String detail) {
    for (int i = running.size() - 1; i >= 0; i--) {
      if (running.get(i).id.equals(id)) {
        running.remove(i);
        break;
      }
    }
    ended.add(id);
    lastEvent = System.nanoTime();
    journal.add(kind, id, detail);
  }

  /** A test that filled the heap for good would make the next ones fail too. */
  synchronized void restartIfHeapIsFull() {
    if (outOfMemory && running.isEmpty()) {
      outOfMemory = false;
      Runtime runtime = Runtime.getRuntime();
      runtime.gc();
      if (runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2) {
        Agent.abort(false, "", "");
        journal.add(Kind.RESTART, "", "");
        runtime.halt(ABORTED);
      }
    }
  }

  /** Ends the JVM if a test, or a class between its tests, has had its time. */
  synchronized void enforce(long timeoutMillis) {
    long limit = TimeUnit.MILLISECONDS.toNanos(timeoutMillis);
    long now = System.nanoTime();
    boolean inTest = !running.isEmpty();
    if (inTest ? now - running.get(0).since > limit : now - lastEvent > limit + GRACE_NANOS) {
      String seconds =
          timeoutMillis % 1000 == 0 ? "" + timeoutMillis / 1000 : "" + timeoutMillis / 1e3;
      Throwable timeout = new TimeoutException("timed out after " + seconds + " s");
      timeout.setStackTrace((inTest ? running.get(0).thread : classThread).getStackTrace());
      abort(timeout, true);
    }
  }

  /** A shutdown hook: names the caller of {@code System.exit}, unless that was the runner. */
  synchronized void blameExit() {
    if (done) {
      return;
    }
    for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
      for (int i = 0; i + 1 < frames.length; i++) {
        if (frames[i].toString().contains("java.lang.System.exit(")) {
          recordDeath("System.exit was called at " + frames[i + 1]);
          return;
        }
      }
    }
  }

  private void recordDeath(String reason) {
    if (running.isEmpty()) {
      journal.add(Kind.DIED, TestIds.of(className, TestIds.CLASS_LEVEL), reason);
    }
    for (Running test : running) {
      journal.add(Kind.DIED, test.id, reason);
    }
  }

  /** Fails whatever is running and ends the JVM. */
  synchronized void abort(Throwable cause, boolean timedOut) {
    reserve = null;
    try {
      String outsideId = running.isEmpty() ? TestIds.of(className, TestIds.CLASS_LEVEL) : "";
      recordDeath(cause.toString());
      Agent.abort(timedOut, outsideId, Failures.print(cause));
    } finally {
      Runtime.getRuntime().halt(ABORTED);
    }
  }

  synchronized void done() {
    done = true;
    reserve = null;
    journal.add(Kind.DONE, "", "");
  }

  private static final class Running {
    final String id;
    final Thread thread = Thread.currentThread();
    final long since = System.nanoTime();

    Running(String id) {
      this.id = id;
    }
  }
}
