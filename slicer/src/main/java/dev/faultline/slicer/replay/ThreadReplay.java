package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.trace.Site;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns what one thread recorded into {@link Events}, and notes its writes in the heap. */
final class ThreadReplay {
  final CallStack stack;
  final OperandQueue operands;

  private final Execution execution;
  private final Events events;
  private final CallRecords calls;
  private final Heap heap;
  private final @Nullable ValueLog values;
  private final boolean countsEvents;

  ThreadReplay(Execution execution, int number) {
    this.execution = execution;
    this.events = execution.events;
    this.calls = execution.calls;
    this.heap = execution.heap;
    this.values = execution.values;
    this.countsEvents = execution.countsEvents();
    this.stack = new CallStack(execution, number);
    this.operands = new OperandQueue(execution.objects);
  }

  /** Returns the position after the next switch of threads, or -1 at the end of the words. */
  int replay(Words words, int from) {
    int[] all = words.array();
    @Nullable ResolvedSite[] sites = execution.loaded.knownSites();
    for (int at = from, end = words.size(); at < end; at++) {
      int word = all[at];
      int value = word >>> 1;
      if ((word & 1) == 0) {
        operands.add(value);
      } else if (value == TraceFormat.THREAD_SITE) {
        return at + 1;
      } else {
        ResolvedSite site = sites[value];
        event(site != null ? site : execution.loaded.site(value));
      }
    }
    return -1;
  }

  private void event(ResolvedSite site) {
    OpenFrame frame =
        site.kind == Site.Kind.ENTER
            ? stack.enter(site, Math.max(0, operands.last(site, Site.OBJECT)))
            : stack.frameOf(site);
    if (site.endsCall || site.implied.length > 0) {
      stack.endCall(frame);
    }
    for (ResolvedSite implied : site.implied) {
      segment(implied, frame, implied.readsThis ? frame.receiver : 0, 0);
      count(implied, frame);
    }
    count(site, frame);
    // The quick compiler tests the cases in order, so the frequent ones come first.
    switch (site.kind) {
      case CALL -> call(site, frame);
      case ENTER -> {}
      case RETURN -> {
        events.addSegment(site.id, 0, 0);
        claimValues(site, frame);
        stack.exit(operands.last(site, Site.OBJECT));
      }
      case RESULT -> result(site, frame);
      // Of these, only a throw has an operand.
      case STEP, LINK -> segment(site, frame, operands.last(site, Site.OBJECT), 0);
      case FIELD_READ -> {
        int object = operands.object(site, 0);
        frame.receiver = site.readsThis ? object : frame.receiver;
        segment(site, frame, object, 0);
      }
      case ARRAY_READ -> segment(site, frame, operands.object(site, 0), operands.number(site, 1));
      case FIELD_WRITE -> fieldWrite(site, frame);
      case ARRAY_WRITE -> arrayWrite(site, frame);
      case STATIC_WRITE -> staticWrite(site, frame);
      case PARAMETERS -> parameters(site, frame);
      case NESTED ->
          heap.link(Math.max(0, operands.object(site, 0)), operands.object(site, 1), Heap.HOLDS);
      case VALUE -> Objects.requireNonNull(values).add(operands, frame, stack);
      case CATCH -> {
        frame.values.reset();
        stack.handle(site);
      }
      case UNWIND -> stack.unwind();
    }
  }

  private void count(ResolvedSite site, OpenFrame frame) {
    if (countsEvents && site.probe.counted) {
      execution.countEvent(site.id, stack.runsForNoTest(frame));
    }
  }

  private void arrayWrite(ResolvedSite site, OpenFrame frame) {
    int array = Math.max(0, operands.object(site, 0));
    int index = operands.number(site, 1);
    segment(site, frame, array, index);
    if (array != 0) {
      heap.set(array, Heap.STORED);
      written(array, index, operands.last(site, Site.VALUE), Heap.HOLDS);
    }
  }

  private void staticWrite(ResolvedSite site, OpenFrame frame) {
    segment(site, frame, 0, 0);
    int value = operands.last(site, Site.VALUE);
    written(Heap.STATICS, site.field().id(), value, Heap.FIELD);
    execution.noteStaticValue(site.field(), value);
  }

  private void segment(ResolvedSite site, OpenFrame frame, int object, int arrayIndex) {
    frame.lastSegment = events.addSegment(site.id, object, arrayIndex);
    frame.lastSite = site.id;
    claimValues(site, frame);
  }

  private void claimValues(ResolvedSite site, OpenFrame frame) {
    if (values != null) {
      values.claim(frame, site.probe);
    }
  }

  private void fieldWrite(ResolvedSite site, OpenFrame frame) {
    boolean early = (site.probe.operands & Site.OBJECT) == 0;
    int object = early ? frame.self : operands.object(site, 0);
    int value = operands.last(site, Site.VALUE);
    segment(site, frame, object, 0);
    if (object > 0) {
      heap.set(object, site.opaqueField ? Heap.WRITTEN : 0);
      written(object, site.field().id(), value, site.opaqueField ? Heap.HOLDS : Heap.FIELD);
    } else if (early) {
      events.noteEffect();
      frame.earlyWrites.add(frame.lastSegment);
      frame.earlyWrites.add(value);
    }
  }

  private void written(int object, int key, int value, int link) {
    events.noteEffect();
    heap.link(object, value, link);
    heap.noteWrite(object, key);
  }

  private void call(ResolvedSite site, OpenFrame frame) {
    CallSite call = site.call();
    int record = calls.open(call.arity);
    int position = 0;
    for (int operand = 0; operand < call.arity; operand++) {
      if ((site.probe.operands & 1L << operand) != 0) {
        boolean index = call.model.op == Model.Op.ARRAYCOPY && operand != 1 && operand != 3;
        calls.setOperand(
            record,
            operand,
            index ? ~operands.number(site, position) : operands.object(site, position));
        position++;
      }
    }
    if ((site.probe.operands & Site.OBJECT) != 0 && operands.number(site, 0) == 0) {
      calls.markNullReceiver(record);
    }
    events.addCall(site.id, record);
    claimValues(site, frame);
    execution.waiting.noteCall(call);
    frame.startCall(site, record);
  }

  private void result(ResolvedSite site, OpenFrame frame) {
    int known = heap.size();
    int result = operands.object(site, 0);
    boolean created = result >= known && !heap.isOld(result);
    ResolvedSite call = frame.call;
    if (call == null) {
      // A new array: the event lets the backward pass forget it.
      if (created && frame.lastSegment >= 0) {
        events.setObject(frame.lastSegment, result);
      }
      return;
    }
    boolean constructs = call.call().constructs;
    calls.setResult(frame.record, result, created && !constructs);
    if (constructs) {
      stack.constructed(frame, result);
    }
    stack.endCall(frame);
  }

  private void parameters(ResolvedSite site, OpenFrame frame) {
    for (int i = 0; frame.relation == Relation.CALLBACK && i < site.operandCount; i++) {
      int known = heap.size();
      int parameter = operands.object(site, i);
      // An object that was known before has its own history; a new one came from the library.
      if (parameter > 0 && (parameter >= known || heap.kind(parameter) == ObjectKind.ENTRY)) {
        stack.caller().exchanged.add(parameter);
      }
    }
  }
}
