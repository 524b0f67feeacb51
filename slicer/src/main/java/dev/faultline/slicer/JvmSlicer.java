package dev.faultline.slicer;

import dev.faultline.slicer.crosstest.Inheritance;
import dev.faultline.slicer.crosstest.SpanStore;
import dev.faultline.slicer.crosstest.WriteHistory;
import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.framework.FrameworkState;
import dev.faultline.slicer.heap.HiddenStateIds;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.instance.MappedMethods;
import dev.faultline.slicer.recording.RecordingPass;
import dev.faultline.slicer.recording.UnmaskedRecording;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.LoadedCode;
import dev.faultline.slicer.replay.Replay;
import dev.faultline.slicer.replay.SiteCounts;
import dev.faultline.slicer.result.Extent;
import dev.faultline.slicer.result.Gap;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.Location;
import dev.faultline.trace.Input;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TraceListener;
import dev.faultline.trace.TracedClass;
import dev.faultline.trace.Verdict;
import gnu.trove.map.hash.TIntIntHashMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/**
 * Slices the spans of one JVM as they arrive. Forward and backward passes run in parallel; only the
 * short step between them, which links a span to the earlier ones, runs in order.
 */
public final class JvmSlicer implements TraceListener, AutoCloseable {
  private final Slicer slicer;
  private final Workers workers;
  private final boolean deferPassing;
  private final Runnable testDone;
  private final LoadedCode loaded;
  private final StaticFacts facts;
  private final HiddenStateIds names = new HiddenStateIds();
  private final WriteHistory history;
  private final SpanStore store = new SpanStore();
  private final Inheritance inheritance;
  private final Queue<Tools> idle = new ConcurrentLinkedQueue<>();

  private final List<SlicedTest> tests = new ArrayList<>();
  private final Map<Integer, SlicedTest> deferred = new LinkedHashMap<>();
  private final List<Input> inputs = new ArrayList<>();
  private final BitSet outside = new BitSet();
  private final Set<String> warnings = new LinkedHashSet<>();
  private CompletableFuture<Boolean> previous = CompletableFuture.completedFuture(true);
  private int spans;

  /** The buffers that one task needs. */
  private record Tools(Replay replay, TestSlicer slicer) {}

  /** With {@code deferPassing}, passing tests are sliced only by {@link #sliceDeferred}. */
  public JvmSlicer(Slicer slicer, Workers workers, boolean deferPassing, Runnable testDone) {
    this.slicer = slicer;
    this.workers = workers;
    this.deferPassing = deferPassing;
    this.testDone = testDone;
    this.loaded = new LoadedCode(slicer.code, slicer.models);
    this.facts =
        new StaticFacts(
            new MappedMethods(loaded, slicer.sideEffects), slicer.sideEffects, slicer.application);
    this.history = new WriteHistory(slicer.sideEffects);
    this.inheritance = new Inheritance(slicer.code.lines, slicer.sets, facts, history);
  }

  @Override
  public void tracedClass(TracedClass traced) throws TraceException {
    loaded.add(traced);
  }

  @Override
  public void type(int id, List<String> classes, List<String> interfaces) {
    loaded.addType(id, classes, interfaces);
  }

  @Override
  public synchronized void warning(String message) {
    warnings.add(message);
  }

  @Override
  public void span(RecordedSpan span) {
    int position = spans++;
    inputs.addAll(span.inputs);
    SlicedTest test = new SlicedTest(span);
    if (span.verdict != Verdict.OUTSIDE) {
      tests.add(test);
    }
    boolean sliced =
        !span.has(TraceFormat.HIT_ONLY)
            && (test.failed() || span.verdict == Verdict.PASSED)
            && span.verdict != Verdict.OUTSIDE;
    boolean later = sliced && deferPassing && !test.failed() && !span.has(TraceFormat.TAIL_CUT);
    if (later) {
      deferred.put(position, test);
    }
    CompletableFuture<Boolean> before = previous;
    CompletableFuture<Boolean> linked = new CompletableFuture<>();
    previous = linked;
    Task task =
        tools -> {
          Execution execution = replay(tools.replay(), span);
          before.join();
          boolean needed = history.add(position, execution);
          slicer.observer.accept(execution, test);
          linked.complete(true);
          if (needed || later || (sliced && (test.failed() || loaded.hasValues()))) {
            store.put(position, span);
          }
          count(execution, test);
          if (sliced && !later) {
            tools.slicer().slice(execution, position, test);
          }
        };
    workers.submit(
        SpanStore.size(span),
        () -> {
          try {
            attempt(test, task);
          } finally {
            linked.complete(before.join());
          }
          if (span.verdict != Verdict.OUTSIDE) {
            testDone.run();
          }
        });
  }

  private interface Task {
    void run(Tools tools) throws TraceException;
  }

  /** One span that cannot be analyzed must not cost the others. */
  private void attempt(SlicedTest test, Task task) {
    Tools tools = idle.poll();
    tools = tools != null ? tools : newTools();
    try {
      task.run(tools);
    } catch (UncheckedIOException e) {
      throw e;
    } catch (TraceException | RuntimeException e) {
      test.addGap(Gap.ANALYSIS, "");
      warning("Part of a trace could not be analyzed: " + causeOf(e));
    }
    idle.add(tools);
  }

  private Execution replay(Replay replay, RecordedSpan span) throws TraceException {
    Execution execution = replay.run(span);
    FrameworkState.declare(execution, slicer.application);
    return execution;
  }

  private Tools newTools() {
    return new Tools(new Replay(loaded, names), new TestSlicer(slicer, facts, inheritance));
  }

  private void count(Execution execution, SlicedTest test) {
    addOutside(execution.outsideCounts);
    if (test.verdict == Verdict.OUTSIDE) {
      addOutside(execution.counts);
      return;
    }
    TIntIntHashMap counts = execution.counts.lines(loaded);
    int[] lines = slicer.code.lines.production(counts.keys());
    Arrays.sort(lines);

    test.hit = slicer.sets.of(lines);
    test.counts = new int[lines.length];
    for (int i = 0; i < lines.length; i++) {
      test.counts[i] = counts.get(lines[i]);
    }
  }

  private void addOutside(SiteCounts counts) {
    int[] lines = counts.lines(loaded).keys();
    synchronized (this) {
      Arrays.stream(lines).forEach(outside::set);
    }
  }

  /** Waits for the spans given so far, and resolves what their tests inherit from earlier ones. */
  public void settle() {
    workers.await();
    inheritance.resolve(storedSpans(), this::warning);
  }

  private Inheritance.Spans storedSpans() {
    // The workers are done, and their buffers have grown to fit these spans.
    Tools tools = idle.peek();
    Replay replay = tools != null ? tools.replay() : new Replay(loaded, names);
    return position -> {
      Execution execution = replay(replay, store.get(position));
      history.restore(execution);
      return execution;
    };
  }

  /**
   * Records a test once the spans have settled: one that failed, or any if the JVM recorded values.
   *
   * @param locations names the lines by their ids
   */
  public Optional<UnmaskedRecording> record(SlicedTest test, IntFunction<Location> locations) {
    CriteriaScope scope = test.scope;
    if (scope == null || !(test.failed() || loaded.hasValues())) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new RecordingPass(facts, history, storedSpans(), test, inputs, locations)
              .run(test.position, scope));
    } catch (UncheckedIOException e) {
      throw e;
    } catch (TraceException | RuntimeException e) {
      warning(test.name + " could not be recorded: " + causeOf(e));
      return Optional.empty();
    }
  }

  private static String causeOf(Exception e) {
    StackTraceElement[] stack = e.getStackTrace();
    return e + (stack.length == 0 ? "" : " at " + stack[0]);
  }

  /** Slices those of the deferred tests that are chosen; the others stay unsliced. */
  public void sliceDeferred(Predicate<SlicedTest> chosen) {
    deferred.forEach(
        (position, test) -> {
          if (chosen.test(test) && test.extent() == Extent.NOT_SLICED) {
            Task task =
                tools -> {
                  Execution execution = replay(tools.replay(), store.get(position));
                  history.restore(execution);
                  tools.slicer().slice(execution, position, test);
                };
            workers.submit(0, () -> attempt(test, task));
          }
        });
    deferred.clear();
    settle();
  }

  /** The tests in the order they ended. */
  public List<SlicedTest> tests() {
    return tests;
  }

  /** The lines that ran for no test. */
  public synchronized BitSet outside() {
    return outside;
  }

  public synchronized Set<String> warnings() {
    return warnings;
  }

  @Override
  public void close() throws IOException {
    idle.clear();
    store.close();
  }
}
