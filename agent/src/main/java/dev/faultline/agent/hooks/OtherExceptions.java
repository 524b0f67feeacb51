package dev.faultline.agent.hooks;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The exceptions that never reach a test, though they may be why it fails: those that a server's
 * thread creates in the project's code, and those that anyone logs. {@code Throwable} itself calls
 * in. No method of the user's is called and no exception is kept alive, so no test can tell.
 */
public final class OtherExceptions {
  private static final int KEPT = 64;

  /** Walking a stack is slow, so a test that throws all the time is followed only at first. */
  private static final int WALKS = 2000;

  private static final int NOTED = 2;

  /** What is thrown further from the project's code than this is mostly caught on the way. */
  private static final int NEAR = 5;

  private static final int CAUSES = 8;
  private static final int FRAMES = 30;
  private static final int MESSAGE_CHARS = 2000;

  private static final Deque<Seen> RECENT = new ArrayDeque<>();
  private static final AtomicInteger WALKS_LEFT = new AtomicInteger(WALKS);
  private static final ThreadLocal<Boolean> INSIDE = new ThreadLocal<>();

  /** What is known of one exception. */
  private static final class Seen {
    final WeakReference<Throwable> exception;
    final WeakReference<@Nullable Object> cause;
    final String heading;
    final StackTraceElement[] frames;
    final String thread = Thread.currentThread().getName().replaceAll("\\R", " ");
    final long time = System.nanoTime();
    final boolean logged;
    @Nullable Seen causeSeen;

    Seen(
        Throwable exception,
        @Nullable String message,
        @Nullable Object cause,
        StackTraceElement[] frames,
        boolean logged) {
      this.exception = new WeakReference<>(exception);
      this.cause = new WeakReference<>(cause == exception ? null : cause);
      this.frames = frames;
      this.logged = logged;
      // The JDK words this one's message only when asked.
      String text =
          exception.getClass() == NullPointerException.class ? exception.getMessage() : message;
      heading =
          exception.getClass().getName()
              + (text == null
                  ? ""
                  : ": " + text.substring(0, Math.min(text.length(), MESSAGE_CHARS)));
    }
  }

  private OtherExceptions() {}

  /** Loads what the listeners need, since loading a class may itself create an exception. */
  static void load() {
    Throwable sample = new Throwable("");
    OpenTests.runElsewhere();
    note(sample, "", null, null);
    note(sample, "", null, sample.getStackTrace());
    forget(sample);
  }

  static void testStarted() {
    WALKS_LEFT.set(WALKS);
  }

  /** At the end of each constructor. A test's own thread reports what it throws by itself. */
  public static void created(
      Throwable exception, @Nullable String message, @Nullable Object cause) {
    // Class loaders and frameworks throw these all the time, to ask what exists.
    if (!(exception instanceof ReflectiveOperationException)
        && !isBlank(exception, message, cause)
        && OpenTests.runElsewhere()
        && WALKS_LEFT.get() > 0
        && WALKS_LEFT.decrementAndGet() >= 0) {
      note(exception, message, cause, null);
    }
  }

  /** Whenever a stack trace is read, as every logger does. */
  public static void read(
      StackTraceElement[] frames,
      Throwable exception,
      @Nullable String message,
      @Nullable Object cause) {
    if (!isBlank(exception, message, cause)
        && !(exception instanceof AssertionError && !OpenTests.runElsewhere())) {
      note(exception, message, cause, frames);
    }
  }

  /** Mocks and loggers create such an exception only to look at the stack. */
  private static boolean isBlank(
      Throwable exception, @Nullable String message, @Nullable Object cause) {
    Class<?> type = exception.getClass();
    return message == null
        && (cause == null || cause == exception)
        && (type == Throwable.class || type == Exception.class || type == RuntimeException.class);
  }

  private static void note(
      Throwable exception,
      @Nullable String message,
      @Nullable Object cause,
      StackTraceElement @Nullable [] logged) {
    try {
      if (INSIDE.get() != null) {
        return;
      }
      INSIDE.set(true);
      try {
        add(
            exception,
            new Seen(
                exception,
                message,
                cause,
                logged == null ? creator(exception) : logged,
                logged != null));
      } finally {
        INSIDE.remove();
      }
    } catch (Throwable noRoom) {
      // The stack or the heap is full, and the test must meet that by itself.
    }
  }

  /** This thread's frames below the exception's constructors. Its own methods may be the user's. */
  private static StackTraceElement[] creator(Throwable exception) {
    StackTraceElement[] frames = new Throwable().getStackTrace();
    String own = exception.getClass().getName();
    int top = 0;
    while (top < frames.length && !frames[top].getClassName().equals(own)) {
      top++;
    }
    while (top < frames.length
        && frames[top].getClassName().equals(own)
        && frames[top].getMethodName().equals("<init>")) {
      top++;
    }
    return Arrays.copyOfRange(frames, top, frames.length);
  }

  /** A test with a time limit runs in a thread of its own. */
  private static boolean isTestBody(StackTraceElement[] frames) {
    for (StackTraceElement frame : frames) {
      if (Completion.isFramework(frame.getClassName())) {
        return true;
      }
    }
    return false;
  }

  private static void add(Throwable exception, Seen seen) {
    if (!seen.logged
        && (!ProjectCode.isAmong(seen.frames, seen.frames.length) || isTestBody(seen.frames))) {
      return;
    }
    synchronized (RECENT) {
      for (Iterator<Seen> all = RECENT.iterator(); all.hasNext(); ) {
        Seen other = all.next();
        if (other.exception.get() == exception) {
          seen.causeSeen = other.causeSeen;
          all.remove();
        } else if (other.cause.get() == exception) {
          other.causeSeen = seen;
        } else if (seen.cause.get() != null && seen.cause.get() == other.exception.get()) {
          seen.causeSeen = other;
        }
      }
      RECENT.addLast(seen);
      if (RECENT.size() > KEPT) {
        RECENT.removeFirst();
      }
    }
  }

  /** The exception that failed a test needs no second mention, and nor do its causes. */
  static void forget(Throwable failure) {
    synchronized (RECENT) {
      for (Seen seen : new ArrayList<>(RECENT)) {
        Seen own = seen.exception.get() == failure ? seen : null;
        while (own != null && RECENT.remove(own)) {
          own = own.causeSeen;
        }
      }
    }
  }

  /**
   * Appends the last ones since a moment, those that were logged first.
   *
   * @param failure the test's own, whose exceptions need no second mention
   */
  static void describe(long since, String failure, StringBuilder notes) {
    List<Seen> candidates = new ArrayList<>();
    synchronized (RECENT) {
      for (Seen seen : RECENT) {
        if (seen.time - since >= 0
            && (seen.logged || ProjectCode.isAmong(seen.frames, NEAR))
            && !failure.contains(seen.heading)) {
          candidates.add(0, seen);
        }
      }
      for (Seen seen : RECENT) {
        candidates.remove(seen.causeSeen);
      }
    }
    List<String> noted = new ArrayList<>();
    for (boolean logged : new boolean[] {true, false}) {
      for (Seen seen : candidates) {
        if (seen.logged == logged && noted.size() < NOTED && !noted.contains(seen.heading)) {
          noted.add(seen.heading);
          print(
              seen, notes.append("[faultline] thrown in thread ").append(seen.thread).append('\n'));
        }
      }
    }
  }

  private static void print(Seen first, StringBuilder text) {
    Seen seen = first;
    for (int depth = 0; seen != null && depth < CAUSES; depth++, seen = seen.causeSeen) {
      text.append(depth == 0 ? "" : "Caused by: ").append(seen.heading).append('\n');
      for (int i = 0; i < Math.min(FRAMES, seen.frames.length); i++) {
        text.append("\tat ").append(seen.frames[i]).append('\n');
      }
    }
  }
}
