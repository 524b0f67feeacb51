package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.trace.Site;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TracedMethod.Detail;
import dev.faultline.trace.Verdict;
import java.util.Arrays;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * One thread's open frames during the forward pass. It tolerates missing events, because a probe
 * can itself overflow the stack, and because nothing sees a constructor fail before its super call.
 */
final class CallStack {
  /** The thread's number within the span. */
  final int thread;

  private final Execution execution;
  private final Events events;
  private final CallRecords calls;
  private final Heap heap;
  private final CallMatcher matcher;
  private final LibraryEffects library;
  private OpenFrame[] frames = new OpenFrame[16];
  private int depth;
  private boolean leftOver;

  CallStack(Execution execution, int thread) {
    this.execution = execution;
    this.events = execution.events;
    this.calls = execution.calls;
    this.heap = execution.heap;
    this.matcher = new CallMatcher(execution);
    this.library = new LibraryEffects(execution);
    this.thread = thread;
  }

  /** Tells whether the thread has outlived the test that started it. */
  void setLeftOver(boolean outlived) {
    leftOver = outlived;
  }

  boolean runsForNoTest(OpenFrame frame) {
    return frame.outside || leftOver;
  }

  /** The frame below the top one. */
  OpenFrame caller() {
    return frames[depth - 2];
  }

  OpenFrame enter(ResolvedSite site, int self) {
    MethodCode method = site.method;
    Relation relation = Relation.ROOT;
    if (method.isInitializer()) {
      relation = Relation.INITIALIZER;
      noteStatics(method);
    } else if (depth > 0) {
      relation = matcher.relate(frames[depth - 1], method, self);
    }
    int subject = self;
    if (relation == Relation.LAMBDA) {
      subject = calls.operand(frames[depth - 1].record, 0);
    } else if (relation == Relation.CALLBACK && method.isLambdaBody()) {
      subject = matcher.lambdaOf(frames[depth - 1], method);
    } else if (relation == Relation.ROOT) {
      subject = matcher.taskOf(method, self, thread > 0);
    }
    OpenFrame frame = push(site, relation, subject);
    frame.receiver = self;
    if (relation == Relation.ROOT || relation == Relation.INITIALIZER) {
      execution.outermost.add(frame.enter);
    }
    if (site.loadedMethod.traced.detail != Detail.FULL) {
      enterUnmapped(method, frame);
    }
    return frame;
  }

  /** A method runs without recording its operands. */
  private void enterUnmapped(MethodCode method, OpenFrame frame) {
    events.noteEffect();
    if (!runsForNoTest(frame)) {
      execution.noteUnmapped(method);
    }
  }

  /** An initializer answers for the fields that it leaves alone too, and for any that it names. */
  private void noteStatics(MethodCode initializer) {
    CodeBase code = execution.loaded.code;
    for (FieldNode field : initializer.owner.node().fields) {
      if ((field.access & Opcodes.ACC_STATIC) != 0) {
        FieldInsnNode write =
            new FieldInsnNode(Opcodes.PUTSTATIC, initializer.owner.name, field.name, field.desc);
        heap.noteWrite(Heap.STATICS, code.field(write, false).id());
      }
    }
    for (AbstractInsnNode each : initializer.node.instructions) {
      if (each.getOpcode() == Opcodes.PUTSTATIC) {
        heap.noteWrite(Heap.STATICS, code.field((FieldInsnNode) each, false).id());
      }
    }
  }

  private OpenFrame push(ResolvedSite site, Relation relation, int subject) {
    if (depth == frames.length) {
      frames = Arrays.copyOf(frames, 2 * depth);
    }
    if (frames[depth] == null) {
      frames[depth] = new OpenFrame();
    }
    boolean outside = site.method.isInitializer() || (depth > 0 && frames[depth - 1].outside);
    int enter = events.addEnter(site.loadedMethod.firstSite, subject, relation);
    frames[depth].open(site.loadedMethod, relation, enter, outside);
    return frames[depth++];
  }

  /** The frame to which a site belongs. Frames above it have ended without an event. */
  OpenFrame frameOf(ResolvedSite site) {
    OpenFrame top = depth == 0 ? null : frames[depth - 1];
    return top != null && top.loadedMethod == site.loadedMethod ? top : frameBelow(site);
  }

  private OpenFrame frameBelow(ResolvedSite site) {
    int match = depth - 1;
    while (match >= 0 && frames[match].loadedMethod != site.loadedMethod) {
      match--;
    }
    if (match < 0) {
      execution.hidden.declare(HiddenState.localsOf(site.method));
      return push(site, Relation.RESUMED, 0);
    }
    while (depth - 1 > match) {
      unwind();
    }
    return depth > match ? frames[match] : frameOf(site);
  }

  /** The frame goes on, so the call that it had started, if any, has returned. */
  void endCall(OpenFrame frame) {
    if (frame.call != null) {
      endCall(frame, frame.call, false);
    }
  }

  private void endCall(OpenFrame frame, ResolvedSite site, boolean threw) {
    frame.call = null;
    int event = events.addReturned(site.id, frame.record);
    boolean assertion =
        !calls.isTraced(frame.record)
            && library.complete(site, frame.record, frame.exchanged, threw ? frame.exception : 0);
    if (threw) {
      events.markThrown(event);
      frame.failedAssertion |= assertion;
    }
  }

  /** A constructor that this frame called has finished on an object. */
  void constructed(OpenFrame frame, int object) {
    ResolvedSite site = frame.call;
    if (site == null || object <= 0) {
      return;
    }
    boolean onThis = site.call().initializesThis;
    calls.setResult(frame.record, object, !onThis && !heap.isOld(object));
    if (onThis) {
      frame.self = object;
      for (int i = 0; i < frame.earlyWrites.size(); i += 2) {
        events.setObject(frame.earlyWrites.get(i), object);
        heap.link(object, frame.earlyWrites.get(i + 1), Heap.FIELD);
      }
    }
  }

  void exit(int returned) {
    OpenFrame frame = frames[--depth];
    // Untraced code that calls a constructor gets the object, and may go on to fill its fields.
    boolean handedOver = frame.self != 0 && !frame.relation.isCalledByName();
    events.addExit(frame.enter, handedOver ? frame.self : returned);
    if (frame.relation == Relation.DIRECT && frame.self != 0) {
      constructed(frames[depth - 1], frame.self);
    } else if (frame.relation == Relation.CALLBACK && returned > 0) {
      frames[depth - 1].exchanged.add(returned);
    } else if (frame.relation == Relation.ROOT && returned > 0) {
      int task = events.subject(frame.enter);
      if (task != 0) {
        heap.link(task, returned, Heap.HOLDS);
      }
    }
  }

  /** A handler of the top frame starts. */
  void handle(ResolvedSite handler) {
    OpenFrame frame = frames[depth - 1];
    int thrower = markThrower(frame);
    events.addCatch(handler.id, frame.failedAssertion, thrower);
  }

  /** An exception ends the top frame. */
  void unwind() {
    OpenFrame frame = frames[depth - 1];
    markThrower(frame);
    if (frame.relation == Relation.INITIALIZER) {
      execution.hidden.write(HiddenState.FAILED_CLASSES);
    }
    depth--;
    events.markThrown(
        events.addExit(
            frame.enter, frame.failedAssertion ? Events.FAILED_ASSERTION : frame.exception));
    if (frame.relation == Relation.CALLBACK && frame.exception != 0) {
      frames[depth - 1].exchanged.add(frame.exception);
    } else if (frame.relation == Relation.ROOT && events.subject(frame.enter) != 0) {
      heap.link(events.subject(frame.enter), frame.exception, Heap.HOLDS);
    }
    if (depth > 0) {
      frames[depth - 1].exception = frame.exception;
      OpenFrame caller = frames[depth - 1];
      caller.failedAssertion = frame.failedAssertion;
      // No handler may cover a super call, so no event will tell that this constructor failed too.
      if (frame.relation == Relation.DIRECT
          && caller.call != null
          && caller.call.call().initializesThis) {
        unwind();
      }
    }
  }

  /** Marks the event from which an exception reached this frame, and returns its site or 0. */
  private int markThrower(OpenFrame frame) {
    ResolvedSite site = frame.call;
    if (site != null) {
      if (site.call().isStatic && execution.loaded.isTraced(site.call().owner)) {
        execution.hidden.declare(HiddenState.FAILED_CLASSES);
      }
      noteWait(site);
      endCall(frame, site, true);
    } else if (frame.lastSegment >= 0) {
      site = execution.loaded.site(events.site(frame.lastSegment));
      if (site.probe.kind == Site.Kind.LINK) {
        // The initializer's events came after the segment's, and the throw must follow them.
        frame.lastSegment = events.addSegment(site.id, 0, 0);
        execution.hidden.declare(HiddenState.FAILED_CLASSES);
      }
      events.markThrown(frame.lastSegment);
      boolean thrown = lastOpcode(site) == Opcodes.ATHROW;
      frame.failedAssertion &= thrown;
      frame.exception = thrown ? events.object(frame.lastSegment) : 0;
    } else {
      frame.exception = 0;
    }
    frame.lastSegment = -1;
    return site == null ? 0 : site.id;
  }

  private static int lastOpcode(ResolvedSite site) {
    return site.method.instruction(Math.max(0, site.probe.last)).getOpcode();
  }

  /** The thread had got no further than this site when it was interrupted or left behind. */
  private void noteWait(ResolvedSite site) {
    CallSite call = site.call;
    boolean waits =
        call == null
            ? lastOpcode(site) == Opcodes.MONITORENTER
            // A synchronized method waits before its first probe.
            : call.synchronizes()
                || execution.loaded.code.isSynchronized(call.owner, call.signature);
    if (waits) {
      execution.waiting.noteBlocked();
    }
  }

  /** Closes the frames whose end is not in the trace. */
  void abandon() {
    if (depth > 0) {
      noteWait(lastSite(frames[depth - 1]));
    }
    while (depth > 0) {
      OpenFrame frame = frames[depth - 1];
      boolean unborn = frame.self == 0 && frame.method().isConstructor();
      if (unborn && execution.span.verdict == Verdict.FAILED && !execution.isCut()) {
        unwind();
      } else {
        execution.noteOpenFrame(lastSite(frame));
        endCall(frame);
        depth--;
        events.addExit(frame.enter, Events.STILL_OPEN);
        leaveBehind(frame);
      }
    }
  }

  private ResolvedSite lastSite(OpenFrame frame) {
    return execution.loaded.site(frame.lastSite);
  }

  private void leaveBehind(OpenFrame frame) {
    // Past the budget a frame only seems to stay open.
    if (!execution.span.has(TraceFormat.TAIL_CUT) || execution.span.verdict == Verdict.TIMED_OUT) {
      execution.hidden.write(HiddenState.localsOf(frame.method()));
      execution.hidden.write(HiddenState.OPEN_FRAMES);
      if (thread > 0 && !leftOver) {
        execution.waiting.noteThreadLeftBehind();
      }
    }
  }
}
