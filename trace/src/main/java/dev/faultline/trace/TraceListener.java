package dev.faultline.trace;

import java.io.IOException;
import java.util.List;

/** Receives a trace. A class or type always comes before the spans that use it. */
public interface TraceListener {
  void tracedClass(TracedClass traced) throws IOException;

  /** The class of some objects: its own binary name comes first among the classes. */
  void type(int id, List<String> classes, List<String> interfaces) throws IOException;

  /** Spans come in the order they ended. */
  void span(RecordedSpan span) throws IOException;

  void warning(String message);

  /** Part of the trace is damaged or gone, and with it any tests that it held. */
  default void lost(String message) {
    warning(message);
  }

  /** The JVM ended while its test framework was still at work. */
  default void endedEarly() {}
}
