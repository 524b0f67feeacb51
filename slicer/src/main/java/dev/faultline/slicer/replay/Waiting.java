package dev.faultline.slicer.replay;

import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.Verdict;

/** What a span's threads were waiting for, as far as that can make a test hang. */
public final class Waiting {
  private final RecordedSpan span;
  private boolean blocked;
  private boolean timedWait;
  private boolean threadLeftBehind;

  Waiting(RecordedSpan span) {
    this.span = span;
  }

  /** A thread got no further than a wait for another, or was interrupted there. */
  void noteBlocked() {
    blocked = true;
  }

  void noteCall(CallSite call) {
    timedWait |= call.waitsWithLimit;
  }

  void noteThreadLeftBehind() {
    threadLeftBehind = true;
  }

  /**
   * Whether the test was stopped, or failed after it had stopped waiting for a thread that still
   * ran.
   */
  public boolean timedOut() {
    return span.verdict == Verdict.TIMED_OUT
        || (span.verdict == Verdict.FAILED && timedWait && threadLeftBehind);
  }

  /** Whether the test timed out while one of its threads waited for another. */
  public boolean isBlocked() {
    return blocked && timedOut();
  }
}
