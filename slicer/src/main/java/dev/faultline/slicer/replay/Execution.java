package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import gnu.trove.list.array.TIntArrayList;
import gnu.trove.set.hash.TLongHashSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One replayed span. Its buffers belong to the {@link Replay}, and last until its next span. */
public final class Execution {
  public final RecordedSpan span;
  public final LoadedCode loaded;
  public final Events events;
  public final CallRecords calls;
  public final Heap heap = new Heap();
  public final HiddenState hidden;
  public final Waiting waiting;

  /** What ran for the test. */
  public final SiteCounts counts;

  /** What class initializers and leftover threads ran. */
  public final SiteCounts outsideCounts;

  public final Mocks mocks = new Mocks(this);

  public final ObjectTable objects;

  /** Null unless the JVM recorded values. */
  public final @Nullable ValueLog values;

  final TIntArrayList outermost = new TIntArrayList(4);
  private final SiteCounts recorded;
  private final SiteCounts recordedOutside;
  private final Set<MethodCode> unmapped = new LinkedHashSet<>();

  private final TLongHashSet staticValues = new TLongHashSet(4);
  private final List<ResolvedSite> lastOfOpenFrames = new ArrayList<>();

  Execution(RecordedSpan span, Replay replay) throws TraceException {
    this.span = span;
    this.waiting = new Waiting(span);
    this.loaded = replay.loaded;
    this.events = replay.events;
    this.calls = replay.calls;
    this.counts = replay.counts;
    this.outsideCounts = replay.outsideCounts;
    this.recorded = replay.recorded;
    this.recordedOutside = replay.recordedOutside;
    this.hidden = new HiddenState(heap, replay.names);
    this.objects = new ObjectTable(span, loaded, heap);
    this.values = loaded.hasValues() ? new ValueLog(events) : null;
  }

  /** Whether the events have to be counted, because the span's own counts do not tell all. */
  boolean countsEvents() {
    return !span.counted || !span.ended || isCut();
  }

  /** Whether code ran that has no events. */
  public boolean isCut() {
    return span.has(TraceFormat.HEAD_CUT | TraceFormat.TAIL_CUT | TraceFormat.LEFTOVER_CUT);
  }

  /** The sites that ran more often than the events show. */
  public List<ResolvedSite> unrecordedSites() {
    Set<ResolvedSite> sites = new LinkedHashSet<>(counts.sitesBeyond(recorded, loaded));
    sites.addAll(outsideCounts.sitesBeyond(recordedOutside, loaded));
    // Only the first site of a line is counted, and it may have run just before the events ended.
    lastOfOpenFrames.forEach(site -> sites.addAll(loaded.restOfLine(site.id)));
    return List.copyOf(sites);
  }

  /** The ENTER events of the frames without a traced caller, and of class initializers. */
  public int[] outermostFrames() {
    return outermost.toArray();
  }

  void noteOpenFrame(ResolvedSite last) {
    lastOfOpenFrames.add(last);
  }

  /** The methods that were running when the events ended. */
  public Set<MethodCode> openMethods() {
    return lastOfOpenFrames.stream().map(site -> site.method).collect(Collectors.toSet());
  }

  void noteStaticValue(Field field, int value) {
    if (value > 0) {
      staticValues.add((long) field.id() << 32 | value);
    }
  }

  /** The objects that were stored in static fields, as {@code field << 32 | object}. */
  public long[] staticValues() {
    return staticValues.toArray();
  }

  void countEvent(int site, boolean outside) {
    (outside ? recordedOutside : recorded).add(site);
  }

  /** The lines, ascending, that ran before the first recorded event. */
  public int[] linesBeforeTheTrace() {
    return span.has(TraceFormat.HEAD_CUT) ? counts.linesBeyond(recorded, loaded) : new int[0];
  }

  /** A method ran for the test with too few probes to slice, or without statements. */
  public void noteUnmapped(MethodCode method) {
    unmapped.add(method);
  }

  public Optional<MethodCode> firstUnmappedMethod() {
    return unmapped.stream().findFirst();
  }

  /** The model of a call; null if the method that it named was traced. */
  public @Nullable Model modelOf(int record) {
    return calls.isTraced(record) ? null : loaded.models.byId(calls.model(record));
  }

  /** The number of the object with this id across spans; 0 if the span never met it. */
  public int find(long global) {
    return objects.find(global);
  }
}
