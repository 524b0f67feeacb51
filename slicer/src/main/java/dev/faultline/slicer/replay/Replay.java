package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.heap.HiddenStateIds;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.Unpacker;
import dev.faultline.trace.Words;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;

/** Decodes spans, one after another, and hands each event to its thread. Not thread-safe. */
public final class Replay {
  final LoadedCode loaded;
  final HiddenStateIds names;
  final Events events = new Events();
  final CallRecords calls = new CallRecords();
  final SiteCounts counts = new SiteCounts();
  final SiteCounts outsideCounts = new SiteCounts();
  final SiteCounts recorded = new SiteCounts();
  final SiteCounts recordedOutside = new SiteCounts();
  private final Unpacker unpacker = new Unpacker();

  public Replay(LoadedCode loaded, HiddenStateIds names) {
    this.loaded = loaded;
    this.names = names;
  }

  public Execution run(RecordedSpan span) throws TraceException {
    events.clear();
    calls.clear();
    counts.reset(loaded.siteBound());
    outsideCounts.reset(loaded.siteBound());
    recorded.reset(loaded.siteBound());
    recordedOutside.reset(loaded.siteBound());
    counts.addAll(span.counts);
    outsideCounts.addAll(span.outsideCounts);
    Execution execution = new Execution(span, this);
    replayThreads(execution);
    execution.mocks.find();
    if (execution.waiting.isBlocked()) {
      execution.hidden.declare(HiddenState.OPEN_FRAMES);
    }
    LongBinaryOperator both = span.counted ? Math::max : Long::sum;
    counts.merge(recorded, both);
    outsideCounts.merge(recordedOutside, both);
    return execution;
  }

  private void replayThreads(Execution execution) throws TraceException {
    TIntObjectHashMap<ThreadReplay> byNumber = new TIntObjectHashMap<>();
    ThreadReplay thread = new ThreadReplay(execution, 0);
    List<ThreadReplay> threads = new ArrayList<>(List.of(thread));
    for (byte[] chunk : execution.span.events) {
      Words words = unpacker.unpack(execution.span, chunk);
      for (int at = thread.replay(words, 0); at >= 0; at = thread.replay(words, at)) {
        int marker = thread.operands.removeLast();
        ThreadReplay next = byNumber.get(marker >>> TraceFormat.THREAD_SHIFT);
        if (next == null) {
          next = byNumber.isEmpty() ? thread : new ThreadReplay(execution, threads.size());
          byNumber.put(marker >>> TraceFormat.THREAD_SHIFT, next);
          if (next != thread) {
            threads.add(next);
          }
        }
        thread = switchThreads(thread, next);
        thread.stack.setLeftOver((marker & TraceFormat.LEFTOVER) != 0);
        if ((marker & TraceFormat.GAP) != 0) {
          thread.stack.abandon();
        }
      }
    }
    for (ThreadReplay each : threads) {
      thread = switchThreads(thread, each);
      thread.stack.abandon();
    }
    switchThreads(thread, threads.get(0));
  }

  private ThreadReplay switchThreads(ThreadReplay from, ThreadReplay to) {
    if (from != to) {
      events.addThreadSwitch(from.stack.thread);
    }
    events.noteEffect();
    return to;
  }
}
