package dev.faultline.trace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns records into classes, types and whole spans. */
final class RecordParser {
  private static final RecordType[] TYPES = RecordType.values();
  private static final Site.Kind[] KINDS = Site.Kind.values();
  private static final TracedMethod.Detail[] DETAILS = TracedMethod.Detail.values();
  private static final Verdict[] VERDICTS = Verdict.values();
  private static final int MAX_INDEX = 1 << 16;

  private final TraceListener listener;
  private final Map<Integer, RecordedSpan> open = new LinkedHashMap<>();

  private boolean halting;
  private boolean testing;

  RecordParser(TraceListener listener) {
    this.listener = listener;
  }

  RecordType parse(Decoder in, int version) throws IOException {
    RecordType type = TYPES[in.below(TYPES.length)];
    switch (type) {
      case CLASS:
        listener.tracedClass(tracedClass(in, version));
        break;
      case TYPE:
        listener.type(in.below(TraceFormat.MAX_OBJECTS), texts(in), texts(in));
        break;
      case NAME:
        name(span(in, version), in.text());
        break;
      case OBJECTS:
        span(in, version).objects.add(in.rest());
        break;
      case EVENTS:
        span(in, version).events.add(in.rest());
        break;
      case PACKED_EVENTS:
        RecordedSpan span = span(in, version);
        span.packed = true;
        span.events.add(in.rest());
        break;
      case COUNTS:
        span(in, version).counts.add(in.rest());
        break;
      case OUTSIDE_COUNTS:
        span(in, version).outsideCounts.add(in.rest());
        break;
      case VALUES:
        span(in, version).values.add(in.rest());
        break;
      case INPUT:
        span(in, version).inputs.add(input(in));
        break;
      case END:
        end(span(in, version), in);
        break;
      case WARNING:
        warning(in.text());
        break;
      case NEXT_PART:
        break;
    }
    return type;
  }

  /**
   * Delivers the spans that never ended. A JVM that dies leaves whole records, so in a {@code torn}
   * trace the running tests may well have passed, and are left out.
   */
  void finish(boolean torn) throws IOException {
    for (RecordedSpan span : open.values()) {
      if (torn && !span.name.isEmpty()) {
        continue;
      }
      span.flags |= TraceFormat.TAIL_CUT;
      if (span.name.isEmpty()) {
        span.verdict = Verdict.OUTSIDE;
      } else {
        span.failure = halting ? "Runtime.halt was called during this test." : TraceFormat.CUT_OFF;
      }
      listener.span(span);
    }
    open.clear();
    if (testing && !torn) {
      listener.endedEarly();
    }
  }

  private void name(RecordedSpan span, String name) {
    for (RecordedSpan other : open.values()) {
      if (other.id != span.id && !other.name.isEmpty()) {
        other.concurrent.add(span.id);
        span.concurrent.add(other.id);
      }
    }
    span.retry = name.endsWith(TraceFormat.RETRY);
    span.name = name.replace(TraceFormat.RETRY, "");
  }

  private void warning(String message) {
    if (message.equals(TraceFormat.HALTING)) {
      halting = true;
    } else if (message.equals(TraceFormat.TESTING) || message.equals(TraceFormat.FINISHED)) {
      testing = message.equals(TraceFormat.TESTING);
    } else {
      listener.warning(message);
    }
  }

  private RecordedSpan span(Decoder in, int version) throws TraceException {
    RecordedSpan span = open.computeIfAbsent(in.below(Integer.MAX_VALUE), RecordedSpan::new);
    span.counted = version >= 2;
    return span;
  }

  private void end(RecordedSpan span, Decoder in) throws IOException {
    span.verdict = VERDICTS[in.below(VERDICTS.length)];
    span.flags = in.below(2 * TraceFormat.LEFTOVER_CUT);
    span.nanos = Math.max(0, in.number());
    span.failure = in.text();
    span.ended = true;
    open.remove(span.id);
    listener.span(span);
  }

  private static Input input(Decoder in) throws TraceException {
    Input.Kind[] kinds = Input.Kind.values();
    return new Input(in.below(Integer.MAX_VALUE), kinds[in.below(kinds.length)], in.text());
  }

  private static List<String> texts(Decoder in) throws TraceException {
    List<String> values = new ArrayList<>();
    for (int left = in.length(); left > 0; left--) {
      values.add(in.text());
    }
    return values;
  }

  private static TracedClass tracedClass(Decoder in, int version) throws TraceException {
    String name = in.text();
    String location = in.text();
    byte[] bytes = in.block();
    int firstSite = in.below(TraceFormat.MAX_SITES);
    List<TracedMethod> methods = new ArrayList<>();
    for (int left = in.length(); left > 0; left--) {
      methods.add(method(in, version));
    }
    return new TracedClass(name, location, bytes, firstSite, methods);
  }

  private static TracedMethod method(Decoder in, int version) throws TraceException {
    int index = in.below(MAX_INDEX);
    TracedMethod.Detail detail = DETAILS[in.below(DETAILS.length)];
    List<Site> sites = new ArrayList<>();
    for (int size = in.length(); sites.size() < size; ) {
      int kind = in.below(2 * KINDS.length);
      int first = in.below(MAX_INDEX);
      int last = first + in.below(MAX_INDEX) - 1;
      long operands = in.number();
      int implies = version >= 2 ? in.below(size) : 0;
      sites.add(new Site(KINDS[kind >> 1], first, last, operands, (kind & 1) != 0, implies));
    }
    return new TracedMethod(index, detail, sites);
  }
}
