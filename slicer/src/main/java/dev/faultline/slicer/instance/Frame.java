package dev.faultline.slicer.instance;

import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Relation;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a method as the backward pass sees it: opened at its exit, and closed at its
 * entry. The object is reused for earlier frames at the same depth. What only one kind of
 * dependence needs to know about a frame is in a {@link FrameLocal} of its own.
 */
public final class Frame {
  public final @Nullable Frame caller;

  /** The instance at hand. While a callee is walked, it is the call. */
  public final Instance instance;

  public final LiveRegisters registers;
  public final ControlStack control;
  public final PendingCall call;

  /** Numbers the objects of one pass. */
  final int slot;

  private final PassState pass;
  private @Nullable Frame callee;
  private MappedMethod method;
  private Relation relation = Relation.ROOT;
  private int exit;
  private Phase phase = Phase.TEST;
  private int result;
  private int thrown;

  private Frame(@Nullable Frame caller, MappedMethod method, PassState pass) {
    this.caller = caller;
    this.method = method;
    this.pass = pass;
    this.slot = pass.newSlot();
    this.registers = new LiveRegisters(pass.labels);
    this.control = new ControlStack(pass.labels);
    this.call = new PendingCall(pass.labels);
    this.instance = new Instance(this, pass);
  }

  /** Opens the frame that an EXIT event closed. */
  public static Frame open(@Nullable Frame caller, MappedMethod method, int exit, PassState pass) {
    Frame frame = caller == null ? null : caller.callee;
    if (frame == null) {
      frame = new Frame(caller, method, pass);
      if (caller != null) {
        caller.callee = frame;
      }
    }
    frame.reset(method, exit);
    return frame;
  }

  private void reset(MappedMethod opened, int exitEvent) {
    Events events = pass.execution.events;
    method = opened;
    exit = exitEvent;
    relation = events.relationAtExit(exit);
    phase = caller == null ? pass.phase : caller.phase;
    if (relation == Relation.INITIALIZER) {
      phase = Phase.INITIALIZER;
    } else if (phase == Phase.INITIALIZER) {
      phase = Phase.FIXTURE;
    }
    result = 0;
    thrown = 0;
    instance.reset();
    registers.reset(opened.body.registers);
    control.clear();
    call.close();
  }

  public MappedMethod method() {
    return method;
  }

  public Relation relation() {
    return relation;
  }

  /** The EXIT event, which tells this frame from all others of the span. */
  public int exit() {
    return exit;
  }

  /** The ENTER event. */
  public int enter() {
    return pass.execution.events.enterOf(exit);
  }

  /** A recording has an instance for each parameter, with an id like {@link Instance#id}. */
  public long parameterId(int position) {
    return (long) enter() << 32 | position;
  }

  /** The pass has reached its start, and has followed its parameters. */
  public void close() {
    if (pass.observer != null) {
      pass.observer.entered(this);
    }
  }

  public boolean threw() {
    return pass.execution.events.threw(exit);
  }

  /** See {@link Events#outcome}. */
  public int outcome() {
    return pass.execution.events.outcome(exit);
  }

  /** See {@link Events#subject}. */
  public int subject() {
    return pass.execution.events.subject(pass.execution.events.enterOf(exit));
  }

  public Phase phase() {
    return phase;
  }

  /** Whether it runs for the test at hand, rather than for an initializer or an earlier span. */
  public boolean inTest() {
    return phase == Phase.TEST;
  }

  /** The label of the returned value. A frame without statements keeps its one label here. */
  public int result() {
    return result;
  }

  public void addResult(int label) {
    result = pass.labels.union(result, label);
  }

  /** The label of the throw that the pass is about to meet. */
  public int thrown() {
    return thrown;
  }

  public void addThrown(int label) {
    thrown = pass.labels.union(thrown, label);
  }

  public int takeThrown() {
    int label = thrown;
    thrown = 0;
    return label;
  }
}
