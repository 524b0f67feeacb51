package dev.faultline.slicer.replay;

import dev.faultline.slicer.code.Field;
import dev.faultline.slicer.code.MethodCode;
import dev.faultline.slicer.code.Role;
import dev.faultline.slicer.model.Kind;
import dev.faultline.slicer.model.Model.Op;
import dev.faultline.slicer.replay.Steps.Relation;
import dev.faultline.trace.Decoder;
import dev.faultline.trace.Site;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TracedMethod.Detail;
import dev.faultline.trace.Verdict;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Rebuilds one thread's frames from its events. It tolerates missing events, because a probe can
 * itself overflow the stack, and because nothing sees a constructor fail before its super call.
 */
final class ThreadReplay {
  /** A power of two, above the most operands that a site has. */
  private static final int RING = 128;

  final int number;
  boolean stray;

  private final Execution execution;
  private final Steps steps;
  private final Calls calls;
  private final Heap heap;
  private final CallLinks links;
  private final boolean countsEvents;
  private final int[] operands = new int[RING];
  private int operandEnd;
  private Activation[] frames = new Activation[16];
  private int depth;

  ThreadReplay(Execution execution, CallLinks links, int number) {
    this.execution = execution;
    this.steps = execution.steps;
    this.calls = execution.calls;
    this.heap = execution.heap;
    this.links = links;
    this.countsEvents = execution.countsEvents();
    this.number = number;
  }

  /** Consumes events, and tells whether it stopped at a switch of threads. */
  boolean replay(Decoder in) throws TraceException {
    @Nullable Point[] points = execution.program.knownPoints();
    while (in.hasMore()) {
      int word = in.word();
      int value = word >>> 1;
      if ((word & 1) == 0) {
        operands[operandEnd++ & (RING - 1)] = value;
      } else if (value == TraceFormat.THREAD_SITE) {
        return true;
      } else {
        Point point = points[value];
        event(point != null ? point : execution.program.point(value));
      }
    }
    return false;
  }

  int takeOperand() {
    return operands[--operandEnd & (RING - 1)];
  }

  private int raw(Point point, int position) {
    return operands[(operandEnd - point.operandCount + position) & (RING - 1)];
  }

  private int object(Point point, int position) {
    return execution.declarations.operand(raw(point, position));
  }

  private int last(Point point, long operand) {
    return (point.site.operands & operand) == 0 ? 0 : object(point, point.operandCount - 1);
  }

  private void event(Point point) {
    Site.Kind kind = point.site.kind;
    Activation frame = kind == Site.Kind.ENTER ? enter(point) : frameOf(point);
    for (Point implied : point.implied) {
      endCall(frame, false);
      frame.lastSegment = addSegment(implied, implied.readsThis ? frame.receiver : 0, 0);
      count(implied, frame);
    }
    count(point, frame);
    switch (kind) {
      case ENTER -> {}
      case PARAMETERS -> parameters(point, frame);
      case RESULT -> result(point, frame);
      case NESTED -> heap.link(Math.max(0, object(point, 0)), object(point, 1), Heap.HOLDS);
      case CATCH -> {
        int thrower = blame(frame);
        steps.add(Steps.CATCH, point.id, frame.failedAssertion ? 1 : 0, thrower);
      }
      case UNWIND -> unwind();
      default -> {
        endCall(frame, false);
        segment(point, frame);
      }
    }
  }

  private void count(Point point, Activation frame) {
    if (countsEvents && point.site.counted) {
      execution.countEvent(point.id, frame.outside || stray);
    }
  }

  private void segment(Point point, Activation frame) {
    switch (point.site.kind) {
      case FIELD_READ -> {
        int object = object(point, 0);
        frame.receiver = point.readsThis ? object : frame.receiver;
        frame.lastSegment = addSegment(point, object, 0);
      }
      case ARRAY_READ -> frame.lastSegment = addSegment(point, object(point, 0), raw(point, 1));
      case FIELD_WRITE -> fieldWrite(point, frame);
      case ARRAY_WRITE -> {
        int array = Math.max(0, object(point, 0));
        frame.lastSegment = addSegment(point, array, raw(point, 1));
        if (array != 0) {
          heap.set(array, Heap.STORED);
          written(array, raw(point, 1), last(point, Site.VALUE), Heap.HOLDS);
        }
      }
      case STATIC_WRITE -> {
        frame.lastSegment = addSegment(point, 0, 0);
        written(Heap.STATICS, fieldOf(point).id(), last(point, Site.VALUE), Heap.FIELD);
      }
      case CALL -> call(point, frame);
      case RETURN -> {
        addSegment(point, 0, 0);
        exit(last(point, Site.OBJECT));
      }
      default -> frame.lastSegment = addSegment(point, 0, 0);
    }
  }

  private int addSegment(Point point, int object, int index) {
    return steps.add(Steps.SEGMENT, point.id, Math.max(0, object), index);
  }

  private static Field fieldOf(Point point) {
    return Objects.requireNonNull(point.field);
  }

  private void fieldWrite(Point point, Activation frame) {
    boolean early = (point.site.operands & Site.OBJECT) == 0;
    int object = early ? frame.self : object(point, 0);
    int value = last(point, Site.VALUE);
    frame.lastSegment = addSegment(point, object, 0);
    if (object > 0) {
      heap.set(object, point.opaqueField ? Heap.WRITTEN : 0);
      written(object, fieldOf(point).id(), value, point.opaqueField ? Heap.HOLDS : Heap.FIELD);
    } else if (early) {
      execution.lastEffect = steps.size();
      frame.earlyWrites.add(frame.lastSegment);
      frame.earlyWrites.add(value);
    }
  }

  private void written(int object, int key, int value, int link) {
    execution.lastEffect = steps.size();
    heap.link(object, value, link);
    if (heap.isOld(object)) {
      execution.oldCellsWritten.add((long) object << 32 | key);
    }
  }

  private void call(Point point, Activation frame) {
    Point.Call call = Objects.requireNonNull(point.call);
    int record = calls.open(call.arity);
    int position = 0;
    for (long rest = point.site.operands; rest != 0; rest &= rest - 1, position++) {
      int operand = Long.numberOfTrailingZeros(rest);
      if (operand < call.arity) {
        boolean index = call.model.op == Op.ARRAYCOPY && operand != 1 && operand != 3;
        calls.setOperand(record, operand, index ? ~raw(point, position) : object(point, position));
      }
    }
    if ((point.site.operands & Site.OBJECT) != 0 && raw(point, 0) == 0) {
      calls.markNullReceiver(record);
    }
    steps.add(Steps.CALL, point.id, record, 0);
    frame.call = point;
    frame.record = record;
    frame.lastSegment = -1;
    frame.exchanged.resetQuick();
  }

  private void result(Point point, Activation frame) {
    int known = heap.size();
    int result = object(point, 0);
    boolean created = result >= known && !heap.isOld(result);
    Point call = frame.call;
    if (call == null) {
      // A new array: the step lets the backward pass forget it.
      if (created && frame.lastSegment >= 0) {
        steps.setFirst(frame.lastSegment, result);
      }
      return;
    }
    boolean constructs = Objects.requireNonNull(call.call).constructs;
    calls.setResult(frame.record, result, created && !constructs);
    if (constructs) {
      constructed(frame, result);
    }
    endCall(frame, false);
  }

  /** A constructor that this frame called has finished on an object. */
  private void constructed(Activation frame, int object) {
    Point call = frame.call;
    if (call == null || object <= 0) {
      return;
    }
    boolean onThis = Objects.requireNonNull(call.call).initializesThis;
    calls.setResult(frame.record, object, !onThis && !heap.isOld(object));
    if (onThis) {
      frame.self = object;
      for (int i = 0; i < frame.earlyWrites.size(); i += 2) {
        steps.setFirst(frame.earlyWrites.get(i), object);
        heap.link(object, frame.earlyWrites.get(i + 1), Heap.FIELD);
      }
    }
  }

  private void parameters(Point point, Activation frame) {
    for (int i = 0; frame.relation == Relation.CALLBACK && i < point.operandCount; i++) {
      int known = heap.size();
      int parameter = object(point, i);
      // An object that was known before has its own history; a new one came from the library.
      if (parameter > 0 && (parameter >= known || heap.kind(parameter) == Kind.ENTRY)) {
        frames[depth - 2].exchanged.add(parameter);
      }
    }
  }

  private void endCall(Activation frame, boolean threw) {
    Point point = frame.call;
    if (point != null) {
      frame.call = null;
      int step = steps.add(Steps.RETURNED, point.id, frame.record, 0);
      boolean check = links.complete(point, frame.record, frame.exchanged);
      if (threw) {
        steps.markThrown(step);
        frame.failedAssertion |= check;
      }
    }
  }

  /** Marks the step from which an exception reached this frame, and returns its site or 0. */
  private int blame(Activation frame) {
    int site = 0;
    if (frame.call != null) {
      site = frame.call.id;
      Point.Call call = Objects.requireNonNull(frame.call.call);
      if (call.isStatic && execution.program.isTraced(call.owner)) {
        execution.addHidden(Execution.FAILED_CLASSES);
      }
      endCall(frame, true);
    } else if (frame.lastSegment >= 0) {
      site = steps.site(frame.lastSegment);
      Point point = execution.program.point(site);
      if (point.site.kind == Site.Kind.LINK) {
        // The initializer's steps came after the segment's, and the throw must follow them.
        frame.lastSegment = addSegment(point, 0, 0);
        execution.addHidden(Execution.FAILED_CLASSES);
      }
      steps.markThrown(frame.lastSegment);
      frame.failedAssertion &=
          point.method.instruction(Math.max(0, point.site.last)).getOpcode() == Opcodes.ATHROW;
    }
    frame.lastSegment = -1;
    return site;
  }

  private Activation enter(Point point) {
    MethodCode method = point.method;
    int self = Math.max(0, last(point, Site.OBJECT));
    Relation relation = Relation.ROOT;
    if (method.isInitializer()) {
      relation = Relation.INITIALIZER;
    } else if (depth > 0) {
      Activation caller = frames[depth - 1];
      relation = caller.call == null ? Relation.CALLBACK : links.relate(caller, method, self);
    }
    int subject = self;
    if (relation == Relation.LAMBDA) {
      subject = calls.operand(frames[depth - 1].record, 0);
    } else if (relation == Relation.CALLBACK && method.isLambdaBody()) {
      subject = links.lambdaOf(frames[depth - 1], method);
    } else if (relation == Relation.ROOT) {
      subject = links.root(method, self, number > 0);
    }
    Activation frame = push(point, relation, subject);
    frame.receiver = self;
    if (point.routine.traced.detail != Detail.FULL) {
      links.coarse(method, frame.outside || stray);
    }
    return frame;
  }

  private Activation push(Point point, Relation relation, int subject) {
    if (depth == frames.length) {
      frames = Arrays.copyOf(frames, 2 * depth);
    }
    if (frames[depth] == null) {
      frames[depth] = new Activation();
    }
    boolean outside = point.method.isInitializer() || (depth > 0 && frames[depth - 1].outside);
    int step = steps.add(Steps.ENTER, point.routine.firstSite, subject, relation.ordinal());
    frames[depth].open(point.routine, relation, step, outside);
    return frames[depth++];
  }

  private Activation frameOf(Point point) {
    if (depth > 0 && frames[depth - 1].routine == point.routine) {
      return frames[depth - 1];
    }
    int match = depth - 1;
    while (match >= 0 && frames[match].routine != point.routine) {
      match--;
    }
    if (match < 0) {
      return push(point, Relation.ORPHAN, 0);
    }
    while (depth - 1 > match) {
      unwind();
    }
    return depth > match ? frames[match] : frameOf(point);
  }

  private void exit(int returned) {
    Activation frame = pop(returned);
    if (frame.relation == Relation.DIRECT && frame.self != 0) {
      constructed(frames[depth - 1], frame.self);
    } else if (frame.relation == Relation.CALLBACK && returned > 0) {
      frames[depth - 1].exchanged.add(returned);
    } else if (frame.relation == Relation.ROOT && returned > 0) {
      MethodCode method = Objects.requireNonNull(frame.routine).method();
      int task = steps.first(frame.enterStep);
      if (number == 0 && method.owner.role == Role.TEST) {
        heap.set(execution.addHidden(Execution.parametersOf(method)), Heap.WRITTEN);
      } else if (task != 0) {
        heap.link(task, returned, Heap.HOLDS);
      }
    }
  }

  private void unwind() {
    Activation frame = frames[depth - 1];
    blame(frame);
    if (frame.relation == Relation.INITIALIZER) {
      heap.set(execution.addHidden(Execution.FAILED_CLASSES), Heap.WRITTEN);
    }
    pop(frame.failedAssertion ? Steps.FAILED_ASSERTION : 0);
    steps.markThrown(steps.size() - 1);
    if (depth > 0) {
      Activation caller = frames[depth - 1];
      caller.failedAssertion = frame.failedAssertion;
      // No handler may cover a super call, so no event will tell that this constructor failed too.
      if (frame.relation == Relation.DIRECT
          && caller.call != null
          && Objects.requireNonNull(caller.call.call).initializesThis) {
        unwind();
      }
    }
  }

  /** Closes the frames whose end is not in the trace. */
  void abandonFrames() {
    while (depth > 0) {
      Activation frame = frames[depth - 1];
      boolean unborn =
          frame.self == 0 && Objects.requireNonNull(frame.routine).method().isConstructor();
      if (unborn && execution.span.verdict == Verdict.FAILED && execution.span.flags == 0) {
        unwind();
      } else {
        endCall(frame, false);
        pop(Steps.STILL_OPEN);
      }
    }
  }

  private Activation pop(int outcome) {
    Activation frame = frames[--depth];
    int step = steps.add(Steps.EXIT, steps.site(frame.enterStep), frame.enterStep, outcome);
    if (execution.lastEffect <= frame.enterStep) {
      steps.markQuiet(step);
    }
    return frame;
  }
}
