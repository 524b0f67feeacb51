package dev.faultline.agent.runtime;

import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TraceWriter;
import dev.faultline.trace.TracedClass;
import dev.faultline.trace.Verdict;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The probes' slow path: binds threads to spans, keeps the budget, and owns the trace file. */
public final class Recorder {
  static final Object LOCK = new Object();

  /** The tests that are running or prepared, oldest first. */
  static final List<Span> TESTS = new ArrayList<>();

  static final int MAX_BUFFER = 1 << 13;

  private static final int FIRST_BUFFER = 12;

  /** In a crowd, a buffer grows only at every so many turns. */
  private static final int CROWD_TURNS = 64;

  private static final int LEFTOVER_CHECKS = 64;

  /** Whether a method has run unseen since the last span ended, for lack of memory. */
  static volatile boolean starved;

  private static @Nullable TraceWriter trace;
  private static boolean hitOnly;
  private static boolean keepLast;
  private static long budget;
  private static int spans;
  static Allowance allowance = new Allowance(Collections.emptyList(), 0);

  private Recorder() {}

  /** Something to write. */
  interface Entry {
    void writeTo(TraceWriter trace) throws IOException;
  }

  public static void start(
      File directory, boolean countOnly, long words, boolean keepLastWords, byte @Nullable [] key)
      throws IOException {
    if (!directory.mkdirs() && !directory.isDirectory()) {
      throw new IllegalArgumentException("cannot create the directory " + directory);
    }
    synchronized (LOCK) {
      trace = new TraceWriter(directory, claimName(directory), key);
      hitOnly = countOnly;
      keepLast = keepLastWords;
      budget = words;
    }
    // Loads the classes of the slow path now; a test might first need them with its stack full.
    Log log = Threads.log();
    Probe.operand(LOCK, Probe.enter(Methods.add("", 1, 0)));
    log.size = 0;
    takeTurn(log);
    Runtime.getRuntime().addShutdownHook(new Thread(Tests::exit, "faultline-exit"));
  }

  public static void limitPassingTests(Allowance together) {
    synchronized (LOCK) {
      allowance = together;
    }
  }

  private static String claimName(File directory) throws IOException {
    while (true) {
      long millis = System.currentTimeMillis();
      String jvm = TraceFormat.jvmName(millis, (int) System.nanoTime());
      if (new File(directory, TraceFormat.fileName(jvm, 0)).createNewFile()) {
        return jvm;
      }
    }
  }

  public static void tracedClass(TracedClass traced) {
    Threads.TRACED.add(traced.name.replace('/', '.'));
    write(writer -> writer.tracedClass(traced));
  }

  /** Tells the user, through the result. */
  public static void warn(String message) {
    write(writer -> writer.warning(message));
  }

  /** Writes one of the format's notes, at once, since the JVM may be about to end. */
  public static void note(String note) {
    synchronized (LOCK) {
      warn(note);
      write(TraceWriter::flush);
    }
  }

  static void write(Entry entry) {
    synchronized (LOCK) {
      try {
        if (trace != null) {
          entry.writeTo(trace);
        }
      } catch (IOException e) {
        stop(e);
      }
    }
  }

  private static void stop(IOException cause) {
    if (trace != null) {
      trace.abandon();
    }
    trace = null;
    System.err.println("faultline: the remaining tests run untraced: " + cause.getMessage());
  }

  /** Empties the thread's buffer, and tells whether it goes on recording rather than counting. */
  @DontInline
  static boolean takeTurn(Log log) {
    boolean entered = Turnstile.enter();
    try {
      return takeTurnLocked(log);
    } finally {
      Turnstile.leave(entered);
    }
  }

  private static boolean takeTurnLocked(Log log) {
    synchronized (LOCK) {
      Span span = log.span;
      if (span == null || span.ended) {
        span = follow(log, true);
      }
      Log before = span.turn;
      // This thread's leftovers are older than what the thread that had the turn recorded.
      drain(log, span);
      if (before != null && !before.equals(log) && span.equals(before.span)) {
        span.displace(before);
        drain(before, span);
      }
      boolean full = log.size + Log.SLACK >= log.words.length;
      boolean earned =
          log.words.length == 0 || !log.tally.isShared() || ++log.turns % CROWD_TURNS == 0;
      if (((full && earned) || log.runner) && log.words.length < MAX_BUFFER) {
        log.words =
            new int
                [log.runner
                    ? MAX_BUFFER
                    : Math.min(MAX_BUFFER, Math.max(FIRST_BUFFER, 4 * log.words.length))];
      }
      log.size = 0;
      log.drained = 0;
      Threads.recent = log;
      boolean records = mayRecord(log, span);
      span.turn = records ? log : null;
      int room = log.words.length - Log.SLACK;
      log.limit = !records ? 0 : log.leftover ? log.leftoverBudget().cap(room) : room;
      log.setCounting(!records);
      return records;
    }
  }

  private static boolean mayRecord(Log log, Span span) {
    if (hitOnly || trace == null) {
      return false;
    }
    // Later tests depend on a class initializer, so it gets room even in a test past its budget.
    boolean over =
        log.leftover
            ? log.leftoverBudget().isSpent()
            : span.isOver(
                log.initializers > 0 ? 2 * budget : span.rationed ? MAX_BUFFER / 2 : budget);
    if (over) {
      log.gap = true;
      span.flags |= log.leftover ? TraceFormat.LEFTOVER_CUT : TraceFormat.TAIL_CUT;
    }
    return !over;
  }

  private static void drain(Log log, Span span) {
    try {
      if (trace != null) {
        span.drain(log, trace);
      }
    } catch (IOException e) {
      stop(e);
    }
  }

  /** Finds the span of a thread that has none. */
  private static Span follow(Log log, boolean openFrames) {
    Span span = log.home;
    if (span == null || span.ended) {
      span = log.runner || TESTS.isEmpty() ? BetweenTests.of(log) : TESTS.get(TESTS.size() - 1);
    }
    bind(log, span);
    if (!openFrames) {
      log.enteredInTest = span.test;
    }
    log.leftover = openFrames && log.enteredInTest && !log.runner;
    log.leftoverChecks = log.leftover ? LEFTOVER_CHECKS : 0;
    if (log.leftover) {
      log.leftoverBudget().nextSpan();
    }
    return span;
  }

  /** Moves the current thread to a span. */
  static void bind(Log log, Span span) {
    Span before = log.span;
    if (before != null && before.ended && !Background.includes(log)) {
      // Its open frames ran on after their span. A runner's may be a fixture that is about to fail.
      write(writer -> span.writeCounts(log, /* outside= */ span.test || !log.runner, writer));
      log.tally.retire();
    }
    settle(log);
    boolean again = span.equals(log.span);
    if (before == null && span.isCrowded()) {
      log.tally = span.crowd();
    } else if (!again) {
      log.takeOwnTally();
    }
    log.span = span;
    log.spanId = span.id;
    log.leftover = false;
    log.leftoverChecks = 0;
    log.gap = false;
    if (!again) {
      span.logs.add(log);
      write(span::dropDeadThreads);
    }
  }

  /** Hands over what the current thread holds, and sends it to the slow path. */
  private static void settle(Log log) {
    Span span = log.span;
    if (span != null && !span.ended) {
      drain(log, span);
      write(writer -> span.writeCounts(log, log.isOutside(), writer));
    }
    log.size = 0;
    log.drained = 0;
    log.limit = 0;
    log.setCounting(false);
  }

  /**
   * A thread that has no span, or is left over, enters a method. A new task belongs to a test
   * again.
   */
  static void entering(Log log, boolean openFrames) {
    boolean entered = Turnstile.enter();
    try {
      synchronized (LOCK) {
        if (log.span == null || log.span.ended || !openFrames) {
          follow(log, openFrames && log.span != null);
        } else {
          log.leftoverChecks--;
        }
      }
    } finally {
      Turnstile.leave(entered);
    }
  }

  /** A class initializer starts or ends: what it runs is counted apart from the test. */
  static void initializer(Log log, int change) {
    synchronized (LOCK) {
      if (log.span != null && log.span.ended && Background.includes(log)) {
        follow(log, true);
      }
      settle(log);
      log.takeOwnTally();
      log.initializers += change;
    }
  }

  static Span newSpan(boolean test) {
    Span span = new Span(++spans, test, test && keepLast ? new Window(budget) : null);
    span.flags = hitOnly ? TraceFormat.HIT_ONLY : 0;
    return span;
  }

  static void end(Span span, Verdict verdict, String failure) {
    if (!span.ended) {
      if (span.test ? TESTS.contains(span) : TESTS.isEmpty()) {
        Background.countFor(span);
      }
      if (starved) {
        starved = false;
        span.flags |= TraceFormat.TAIL_CUT;
        warn("A test filled the heap, and lines that ran meanwhile may be missing.");
      }
      write(writer -> span.write(verdict, failure, writer));
      allowance.spend(verdict == Verdict.PASSED ? span.words : 0);
      Background.takeOverFrom(span);
      span.close();
      TESTS.remove(span);
    }
  }

  static void flush() {
    write(TraceWriter::flush);
    try {
      write(TraceWriter::roll);
    } catch (SecurityException e) {
      // The test's security manager forbids a new file, so this part just grows.
    }
  }
}
