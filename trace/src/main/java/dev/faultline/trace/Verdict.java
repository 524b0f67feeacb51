package dev.faultline.trace;

/** How a span ended. The order is part of the format. */
public enum Verdict {
  PASSED,
  FAILED,
  SKIPPED,
  TIMED_OUT,
  /** The span is no test: it holds what ran between tests. */
  OUTSIDE,
  /** The JVM ended while the test ran. */
  DIED
}
