package dev.faultline.slicer.result;

import dev.faultline.slicer.chance.ChanceLines;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.label.ChainLink;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the slicer found for one test. Complete when its JVM's trace is finished. */
public final class SlicedTest {

  public final String name;
  public final boolean retry;
  public final Verdict verdict;
  public final long nanos;
  public final String failure;

  /** The production lines that ran, and how often each did. */
  public LineSet hit = LineSet.EMPTY;

  public int[] counts = new int[0];

  /** The lines that ran before the trace's start, any of which may have led to the failure. */
  public LineSet unrecorded = LineSet.EMPTY;

  public List<CriterionSlice> criteria = List.of();

  /** For a failed test, the end of the shortest chain to each line, by its check and that line. */
  public final Map<Long, ChainLink> chains = new HashMap<>();

  /**
   * Its span's place in the JVM, and the criteria that were looked for; null until it is sliced.
   */
  public int position;

  public @Nullable CriteriaScope scope;
  private @Nullable ChanceLines chance;

  /** For a failed test, the latest to run first. */
  public final List<MissedLine> nearMisses = new ArrayList<>(0);

  private Extent extent = Extent.NOT_SLICED;
  private @Nullable Gap gap;
  private String gapReason = "";

  public SlicedTest(RecordedSpan span) {
    name = span.name;
    retry = span.retry;
    verdict = span.verdict;
    nanos = span.nanos;
    failure = span.failure;
  }

  public boolean failed() {
    return verdict != Verdict.PASSED && verdict != Verdict.SKIPPED;
  }

  public Extent extent() {
    return extent;
  }

  /** Why the slice is approximate; null if it is not. */
  public @Nullable Gap gap() {
    return gap;
  }

  /** The gap in words; empty if there is none. */
  public String gapReason() {
    return gapReason;
  }

  public void markSliced() {
    extent = gap == null ? Extent.COMPLETE : extent;
  }

  /** Of several gaps, the first of those that widen the slice most is kept. */
  public void addGap(Gap found, String detail) {
    if (gap == null || found.extent.compareTo(extent) > 0) {
      gap = found;
      gapReason = found.reason.replace("%s", detail);
      extent = found.extent;
    }
  }

  public void addChains(Map<Integer, ChainLink> ends) {
    ends.forEach(
        (line, end) ->
            chains.merge((long) end.check << 32 | line, end, (a, b) -> b.cost < a.cost ? b : a));
  }

  public void addNearMiss(MissedLine miss) {
    if (nearMisses.stream().noneMatch(known -> known.line() == miss.line())) {
      nearMisses.add(miss);
    }
  }

  public ChanceLines chance() {
    if (chance == null) {
      chance = new ChanceLines();
    }
    return chance;
  }
}
