package dev.faultline.agent.runtime;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The threads that started between tests, such as a fixture's server, and have no span just now. A
 * frame that only counts never asks for one, so the span that ends fetches their counts. Access is
 * under the recorder's lock.
 */
final class Background {
  private static final Set<Log> LOGS = new LinkedHashSet<>();

  private Background() {}

  /** Whether a thread's open frames work for whichever test runs. */
  static boolean includes(Log log) {
    return !log.runner && !log.enteredInTest && log.isAlive();
  }

  /** Gives their counts to a span that is about to end. */
  static void countFor(Span span) {
    for (Iterator<Log> logs = LOGS.iterator(); logs.hasNext(); ) {
      Log log = logs.next();
      boolean unbound = log.span != null && log.span.ended && !log.runner && !log.enteredInTest;
      // Asked first, or it could count and end between the two.
      boolean stays = unbound && includes(log);
      if (unbound) {
        Recorder.write(trace -> span.writeCounts(log, log.isOutside(), trace));
      }
      if (!stays) {
        logs.remove();
      }
    }
  }

  static void takeOverFrom(Span span) {
    for (Log log : span.logs) {
      if (span.equals(log.span) && includes(log)) {
        LOGS.add(log);
      }
    }
  }
}
