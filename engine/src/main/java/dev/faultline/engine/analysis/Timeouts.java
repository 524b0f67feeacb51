package dev.faultline.engine.analysis;

import dev.faultline.spectra.FailureKind;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceListener;
import dev.faultline.trace.TracedClass;
import dev.faultline.trace.Verdict;
import java.io.IOException;
import java.util.List;

/** Passes a trace on, with the verdict of each test that a framework's time limit stopped. */
record Timeouts(TraceListener next) implements TraceListener {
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
}
