package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** One replayed span. Its buffers belong to the {@link Replay}, and last until its next span. */
public final class Execution {
  public final RecordedSpan span;
  public final LoadedCode loaded;
  public final Events events;
  public final CallRecords calls;
  public final Heap heap = new Heap();
  public final HiddenState hidden;

  /** What ran for the test. */
  public final SiteCounts counts;

  /** What class initializers and stray threads ran. */
  public final SiteCounts outsideCounts;

  final ObjectTable objects;
  private final SiteCounts recorded;
  private final SiteCounts recordedOutside;
  private final Set<MethodCode> coarse = new LinkedHashSet<>();

  Execution(RecordedSpan span, Replay replay) throws TraceException {
    this.span = span;
    this.loaded = replay.loaded;
    this.events = replay.events;
    this.calls = replay.calls;
    this.counts = replay.counts;
    this.outsideCounts = replay.outsideCounts;
    this.recorded = replay.recorded;
    this.recordedOutside = replay.recordedOutside;
    this.hidden = new HiddenState(heap, replay.names);
    this.objects = new ObjectTable(span, loaded, heap);
  }

  /** Whether the events have to be counted, because the span's own counts do not tell all. */
  boolean countsEvents() {
    return !span.counted || !span.ended || span.has(TraceFormat.HEAD_CUT);
  }

  void countEvent(int site, boolean outside) {
    (outside ? recordedOutside : recorded).add(site);
  }

  /** The lines, ascending, that ran before the first recorded event. */
  public int[] linesBeforeTheTrace() {
    return span.has(TraceFormat.HEAD_CUT) ? counts.linesBeyond(recorded, loaded) : new int[0];
  }

  /** A method ran for the test with too few probes to slice, or without statements. */
  public void noteCoarse(MethodCode method) {
    coarse.add(method);
  }

  public Optional<MethodCode> firstCoarseMethod() {
    return coarse.stream().findFirst();
  }

  /** The number of the object with this id across spans; 0 if the span never met it. */
  public int find(long global) {
    return objects.find(global);
  }
}
