package dev.faultline.slicer.replay;

import dev.faultline.trace.Decoder;
import dev.faultline.trace.RecordedSpan;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;

/** Decodes spans, one after another, and hands each event to its thread. Not thread-safe. */
public final class Replay {
  final Program program;
  final HiddenState names;
  final Steps steps = new Steps();
  final Calls calls = new Calls();
  final SiteCounts counts = new SiteCounts();
  final SiteCounts outsideCounts = new SiteCounts();
  final SiteCounts recorded = new SiteCounts();
  final SiteCounts recordedOutside = new SiteCounts();

  public Replay(Program program, HiddenState names) {
    this.program = program;
    this.names = names;
  }

  public Execution run(RecordedSpan span) throws TraceException {
    steps.clear();
    calls.clear();
    counts.reset(program.siteBound());
    outsideCounts.reset(program.siteBound());
    recorded.reset(program.siteBound());
    recordedOutside.reset(program.siteBound());
    counts.addAll(span.counts);
    outsideCounts.addAll(span.outsideCounts);
    Execution execution = new Execution(span, this);
    CallLinks links = new CallLinks(execution);
    TIntObjectHashMap<ThreadReplay> byNumber = new TIntObjectHashMap<>();
    List<ThreadReplay> threads = new ArrayList<>();
    ThreadReplay thread = new ThreadReplay(execution, links, 0);
    threads.add(thread);
    for (byte[] chunk : span.events) {
      Decoder in = new Decoder(chunk);
      while (thread.replay(in)) {
        int marker = thread.takeOperand();
        ThreadReplay next = byNumber.get(marker >>> TraceFormat.THREAD_SHIFT);
        if (next == null) {
          next = byNumber.isEmpty() ? thread : new ThreadReplay(execution, links, threads.size());
          byNumber.put(marker >>> TraceFormat.THREAD_SHIFT, next);
          if (next != thread) {
            threads.add(next);
          }
        }
        switchThreads(thread, next);
        execution.lastEffect = steps.size();
        thread = next;
        thread.stray = (marker & TraceFormat.STRAY) != 0;
        if ((marker & TraceFormat.GAP) != 0) {
          thread.abandonFrames();
        }
      }
    }
    for (ThreadReplay each : threads) {
      switchThreads(thread, each);
      execution.lastEffect = steps.size();
      thread = each;
      thread.abandonFrames();
    }
    switchThreads(thread, threads.get(0));
    LongBinaryOperator both = span.counted ? Math::max : Long::sum;
    counts.merge(recorded, both);
    outsideCounts.merge(recordedOutside, both);
    if (span.has(TraceFormat.HEAD_CUT)) {
      execution.unrecordedLines = counts.linesBeyond(recorded, program);
    }
    return execution;
  }

  /** The step names the thread that ran before it, since it is read backwards. */
  private void switchThreads(ThreadReplay from, ThreadReplay to) {
    if (from != to) {
      steps.add(Steps.THREAD, 0, from.number, 0);
    }
  }
}
