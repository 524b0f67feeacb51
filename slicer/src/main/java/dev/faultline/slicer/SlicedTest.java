package dev.faultline.slicer;

import dev.faultline.slicer.label.Link;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the slicer found for one test. Complete when its JVM's trace is finished. */
public final class SlicedTest {
  /** How far the criteria tell the whole story. */
  public enum Extent {
    COMPLETE,
    NOT_SLICED,
    /** The start of the trace is missing, so any line that ran may be relevant. */
    TAIL_ONLY,
    /** Any line that ran may be in the slice. */
    UNKNOWN
  }

  public final String name;
  public final Verdict verdict;
  public final long nanos;
  public final String failure;

  /** The production lines that ran, and how often each did. */
  public LineSet hit = LineSet.EMPTY;

  public int[] counts = new int[0];

  /** The lines that ran before the trace's start, any of which may have led to the failure. */
  public LineSet unrecorded = LineSet.EMPTY;

  public Extent extent = Extent.NOT_SLICED;

  /** Why the slice is approximate; empty if it is not. */
  public String reason = "";

  public List<SlicedCheck> checks = List.of();

  /** For a failed test, the end of the shortest chain to each line. */
  public final Map<Integer, Link> chains = new HashMap<>();

  SlicedTest(RecordedSpan span) {
    name = span.name;
    verdict = span.verdict;
    nanos = span.nanos;
    failure = span.failure;
  }

  public boolean failed() {
    return verdict != Verdict.PASSED && verdict != Verdict.SKIPPED;
  }

  void approximate(Extent limit, String why) {
    extent = limit;
    reason = why;
  }

  void addChains(Map<Integer, Link> ends) {
    ends.forEach((line, end) -> chains.merge(line, end, (a, b) -> b.cost < a.cost ? b : a));
  }
}
