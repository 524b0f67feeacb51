package dev.faultline.slicer.instance;

import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.CallRecords;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.LoadedCode;
import dev.faultline.slicer.replay.ResolvedSite;
import org.jspecify.annotations.Nullable;

/**
 * A statement instance: one execution of one statement, with its frame, its operands and its place
 * in the trace. A test has millions, so each frame has one view, which the pass moves backwards
 * from instance to instance. To remember an instance, keep its {@link #id}.
 */
public final class Instance {
  private static final Statement NOWHERE = new Statement(-1, 0, Lines.NONE);

  public final Frame frame;

  private final Events events;
  private final CallRecords calls;
  private final LoadedCode loaded;
  private final Labels labels;
  private final @Nullable InstanceObserver observer;
  private Statement statement = NOWHERE;
  private int event;
  private int next;

  /** Kept only for the observer. */
  private int included;

  private boolean unseen;

  Instance(Frame frame, PassState pass) {
    this.frame = frame;
    this.events = pass.execution.events;
    this.calls = pass.execution.calls;
    this.loaded = pass.execution.loaded;
    this.labels = pass.labels;
    this.observer = pass.observer;
  }

  void reset() {
    statement = NOWHERE;
    unseen = false;
  }

  /** Goes to the instance that ran just before this one in the frame, as part of an event. */
  public void moveTo(Statement earlier, int itsEvent) {
    if (observer != null) {
      finish();
      unseen = true;
    }
    next = statement.index;
    statement = earlier;
    event = itsEvent;
  }

  /** Nothing more will be added to its label. */
  public void finish() {
    if (observer != null && unseen) {
      unseen = false;
      observer.see(this, included);
      included = 0;
    }
  }

  public Statement statement() {
    return statement;
  }

  /** The place in the trace. For a call, it is the event of the call's end. */
  public int event() {
    return event;
  }

  /** Unique within the span: the event, and below it the statement's index. */
  public long id() {
    return (long) event << 32 | statement.index;
  }

  /** The index of the statement that ran next in the frame; -1 if this one is its last. */
  public int next() {
    return next;
  }

  // The rest of the event belongs to the statement that ends it: an access, a call or a throw.

  public ResolvedSite site() {
    return loaded.site(events.site(event));
  }

  public boolean threw() {
    return events.threw(event);
  }

  /** The object or array that it accessed; 0 if unknown. */
  public int object() {
    return events.object(event);
  }

  public int arrayIndex() {
    return events.arrayIndex(event);
  }

  /** The call's place in {@link CallRecords}. */
  public int record() {
    return events.record(event);
  }

  /** The call's receiver at position 0, or an argument; see {@link CallRecords}. */
  public int operand(int position) {
    return calls.operand(record(), position);
  }

  /** The model that the replay chose for an untraced call. */
  public Model model() {
    return loaded.models.byId(calls.model(record()));
  }

  public int result() {
    return calls.result(record());
  }

  /** Puts it in the slices that a label names, and returns the label for what it depends on. */
  public int visit(int label) {
    return labels.hasVisited(statement.line, label)
        ? label
        : labels.visit(statement.line, id(), label);
  }

  /** Visits a call for one of its arguments, which is the value that flows from its line. */
  public int pass(Frame callee, int position, int label) {
    return labels.hasVisited(statement.line, label)
        ? label
        : labels.visit(statement.line, callee.parameterId(position), label);
  }

  /** Visits it, and looks for the branch that it is control dependent on. */
  public int include(int label) {
    int onward = visit(label);
    frame.control.push(statement.depth, onward);
    if (observer != null) {
      included = labels.union(included, onward);
    }
    return onward;
  }

  /** Includes it, and looks for the definitions of all the locals that it uses. */
  public int includeWithUses(int label) {
    int onward = include(label);
    frame.registers.add(statement.uses, onward);
    return onward;
  }
}
