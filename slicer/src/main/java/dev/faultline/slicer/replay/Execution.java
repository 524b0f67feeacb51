package dev.faultline.slicer.replay;

import dev.faultline.slicer.code.Lambda;
import dev.faultline.slicer.code.MethodCode;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import gnu.trove.set.hash.TLongHashSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** One replayed span. Its buffers belong to the {@link Replay}, and last until its next span. */
public final class Execution {
  /** Names the failures of class initializers, which make every later use of the class throw. */
  public static final String FAILED_CLASSES = "@failed classes";

  public final RecordedSpan span;
  public final Program program;
  public final Steps steps;
  public final Calls calls;
  public final Heap heap = new Heap();

  /** What ran for the test. */
  public final SiteCounts counts;

  /** What class initializers and stray threads ran. */
  public final SiteCounts outsideCounts;

  /** The lines that ran before the first recorded event. */
  public int[] unrecordedLines = new int[0];

  /** The cells of old objects that were written, as {@code object << 32 | key}. */
  final TLongHashSet oldCellsWritten = new TLongHashSet();

  /** The methods that ran for the test with too few probes to slice. */
  public final Set<MethodCode> coarse = new LinkedHashSet<>();

  /** Whether untraced code read the fields of traced objects. */
  boolean reflective;

  /** The number of steps when the heap was last written or the thread changed. */
  int lastEffect;

  private final SiteCounts recorded;
  private final SiteCounts recordedOutside;
  final Declarations declarations;
  final HiddenState names;
  private final Map<String, Integer> hidden = new HashMap<>();

  Execution(RecordedSpan span, Replay replay) throws TraceException {
    this.span = span;
    this.program = replay.program;
    this.steps = replay.steps;
    this.calls = replay.calls;
    this.counts = replay.counts;
    this.outsideCounts = replay.outsideCounts;
    this.recorded = replay.recorded;
    this.recordedOutside = replay.recordedOutside;
    this.names = replay.names;
    this.declarations = new Declarations(span, program, heap);
  }

  /** Whether the events have to be counted, because the span's own counts do not tell all. */
  boolean countsEvents() {
    return !span.counted || !span.ended || span.has(TraceFormat.HEAD_CUT);
  }

  void countEvent(int site, boolean outside) {
    (outside ? recordedOutside : recorded).add(site);
  }

  /** The object that stands for some hidden state; 0 if the span made no use of it. */
  public int hidden(String name) {
    return hidden.getOrDefault(name, 0);
  }

  /** A name that starts with @ stands for the same state in every span. */
  int addHidden(String name) {
    return hidden.computeIfAbsent(
        name,
        key ->
            key.startsWith("@")
                ? heap.old(ObjectType.HIDDEN, names.globalOf(key))
                : heap.add(ObjectType.HIDDEN, HiddenState.LOCAL, false));
  }

  /** Names the captured values of all the lambdas with one body. */
  public static String capturesOf(Lambda lambda) {
    return "@" + lambda.owner() + '.' + lambda.signature();
  }

  public static String capturesOf(MethodCode body) {
    return "@" + body.owner.name + '.' + body.signature;
  }

  /** Names what a framework passes from a package's data providers to its tests. */
  public static String parametersOf(MethodCode test) {
    return "@parameters of " + test.owner.name.substring(0, test.owner.name.lastIndexOf('/') + 1);
  }

  /** The number of the object with this id across spans; 0 if the span never met it. */
  public int find(long global) {
    return declarations.find(global);
  }
}
