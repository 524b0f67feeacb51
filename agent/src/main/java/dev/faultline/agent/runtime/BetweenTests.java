package dev.faultline.agent.runtime;

import dev.faultline.trace.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The open spans that belong to no test. Each thread that runs tests has its own, so that a class
 * fixture stays whole while other classes' tests come and go. Access is under the recorder's lock.
 */
final class BetweenTests {
  /** The test class that a thread is in, if its framework tells. */
  static final ThreadLocal<String> TEST_CLASS = new ThreadLocal<>();

  /** Oldest first. */
  private static final List<OpenSpan> OPEN = new ArrayList<>();

  private BetweenTests() {}

  /** The span for what the current thread runs between tests. */
  static Span of(Log log) {
    OpenSpan found = null;
    for (int i = 0; i < OPEN.size(); i++) {
      OpenSpan open = OPEN.get(i);
      if (!open.span.ended && (!log.runner || open.owner == null || open.owner.equals(log))) {
        found = open;
      }
    }
    if (found == null) {
      found = new OpenSpan();
      OPEN.add(found);
    }
    if (log.runner) {
      found.owner = log;
      found.testClass = TEST_CLASS.get();
    }
    return found.span;
  }

  /** Ends what a test may depend on: all but other threads' work for other classes. */
  static void endBefore(String testId) {
    Log log = Threads.log();
    for (OpenSpan open : new ArrayList<>(OPEN)) {
      String name = open.testClass;
      if (log.equals(open.owner)
          || name == null
          || testId.startsWith(name.concat("#"))
          || testId.startsWith(name.concat("$"))) {
        end(open);
      }
    }
  }

  static void endAll() {

    for (OpenSpan open : new ArrayList<>(OPEN)) {
      end(open);
    }
  }

  private static void end(OpenSpan open) {
    Recorder.end(open.span, Verdict.OUTSIDE, "");
    OPEN.remove(open);
  }

  private static final class OpenSpan extends Identity {
    final Span span = Recorder.newSpan(false);
    @Nullable Log owner;
    @Nullable String testClass;
  }
}
