package dev.faultline.engine.analysis;

import dev.faultline.spectra.FailureKind;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceListener;
import dev.faultline.trace.TracedClass;
import dev.faultline.trace.Verdict;
import java.io.IOException;
import java.util.List;

/**
 * Passes a trace on. It gives its verdict to each test that a framework's time limit stopped, and
 * collects the signs that tests are missing.
 */
record Endings(TraceListener next, List<String> problems) implements TraceListener {
  @Override
  public void span(RecordedSpan span) throws IOException {
    if (span.verdict == Verdict.FAILED && FailureKind.of(span.failure) == FailureKind.TIMEOUT) {
      span.verdict = Verdict.TIMED_OUT;
    }
    next.span(span);
  }

  @Override
  public void tracedClass(TracedClass traced) throws IOException {
    next.tracedClass(traced);
  }

  @Override
  public void type(int id, List<String> classes, List<String> interfaces) throws IOException {
    next.type(id, classes, interfaces);
  }

  @Override
  public void warning(String message) {
    next.warning(message);
  }

  @Override
  public void lost(String message) {
    problems.add(message);
  }

  @Override
  public void endedEarly() {
    problems.add(Losses.JVM_ENDED);
  }
}
