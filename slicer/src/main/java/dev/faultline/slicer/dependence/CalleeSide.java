package dev.faultline.slicer.dependence;

import dev.faultline.slicer.framework.Boundaries;
import dev.faultline.slicer.framework.TestInputs;
import dev.faultline.slicer.heap.CellKeys;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.instance.Phase;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.spectra.Step.Dependence;

/** The callee's side of a call: what a frame's result, control and parameters connect to. */
final class CalleeSide {
  private final PassState pass;
  private final Labels labels;
  private final LiveCells live;
  private final HiddenState hidden;
  private final OpenFrames open;
  private final Boundaries frameworks;
  private final TestInputs inputs;

  /**
   * The label of the last frame whose start is missing from the trace. Frames like it that ended
   * earlier may be its callees, so their results get this label.
   */
  private int resumed;

  CalleeSide(PassState pass, OpenFrames open, Boundaries frameworks, TestInputs inputs) {
    this.inputs = inputs;
    this.frameworks = frameworks;
    this.open = open;
    this.pass = pass;
    this.labels = pass.labels;
    this.live = pass.live;
    this.hidden = pass.execution.hidden;
  }

  void exit(Frame frame) {
    boolean threw = frame.threw();
    if (pass.phase != Phase.TEST && frame.outcome() == Events.STILL_OPEN) {
      open.exit(frame);
    }
    int label = frameworks.outcome(frame, labelOfOutcome(frame, threw));
    if (threw && frame.relation() == Relation.INITIALIZER) {
      label = labels.union(label, live.whole(hidden.find(HiddenState.FAILED_CLASSES)));
    }
    if (label == 0) {
      return;
    }
    String name = frame.method().code.node.name;
    if (threw) {
      frame.addThrown(labels.through(label, Dependence.EXCEPTION, name));
      if (frame.outcome() > 0 && isWrapped(frame)) {
        pass.reachability.read(frame.outcome(), frame.thrown(), false);
      }
    } else {
      frame.addResult(labels.through(label, Dependence.RETURN, name));
      if (!frame.relation().isCalledByName() && frame.outcome() > 0) {
        pass.reachability.read(frame.outcome(), frame.result(), false);
      }
    }
  }

  /** Whether untraced code may have put the frame's exception, or its message, into another. */
  private boolean isWrapped(Frame frame) {
    Frame caller = frame.caller;
    if (caller == null) {
      return frame.subject() != 0;
    }
    if (frame.relation() != Relation.CALLBACK || caller.method().test) {
      return false;
    }
    Instance call = caller.instance;
    Model model = caller.call.isOpen() ? pass.execution.modelOf(call.record()) : null;
    return model == null || !call.threw() || !call.site().call().passesExceptionsOn(model);
  }

  private int labelOfOutcome(Frame frame, boolean threw) {
    Frame caller = frame.caller;
    Relation relation = frame.relation();
    if (relation == Relation.RESUMED) {
      return resumed;
    }
    if (caller == null) {
      // The subject of an outermost frame is the task through which it hands back its result.
      int task = relation == Relation.ROOT ? frame.subject() : 0;
      return labels.union(task == 0 ? 0 : live.whole(task), inputs.outcome(frame));
    }
    if (relation == Relation.INITIALIZER) {
      inputs.outcome(frame);
    }
    if (caller.method().unmapped) {
      return caller.result();
    }
    if (relation == Relation.CALLBACK) {
      boolean message =
          caller.call.ignoresText()
              && frame.method().code.node.desc.endsWith(")Ljava/lang/String;");
      return message && !threw ? 0 : caller.call.label();
    }
    if (threw) {
      return caller.call.thrown();
    }
    return relation == Relation.INITIALIZER ? 0 : caller.call.result();
  }

  void enter(Frame frame) {
    MappedMethod method = frame.method();
    int control = method.unmapped ? frame.result() : frame.control.popBelow(-1);
    control = control == 0 ? 0 : labels.through(control, Dependence.CALL, method.code.node.name);
    if (control != 0) {
      frameworks.enter(frame, control);
    }
    Frame caller = frame.caller;
    if (frame.relation() == Relation.RESUMED) {
      resumed = control;
      open.enter(frame);
    } else if (control != 0
        && caller != null
        && caller.call.isOpen()
        && frame.relation().isCalledByName()) {
      control = caller.instance.visit(control);
      caller.call.add(control);
      caller.call.addPassed(method.unmapped ? control : 0);
      bindParameters(frame, caller.instance);
    } else if (control != 0 && frame.relation() != Relation.INITIALIZER) {
      fromUntracedCode(frame, control);
    }
  }

  private int parameter(Frame frame, int position) {
    Body body = frame.method().body;
    int label = labels.union(frame.registers.get(body.parameters[position]), pass.ofAll);
    return label == 0 || !labels.followsEdges()
        ? label
        : labels.visit(
            Lines.NONE,
            frame.parameterId(position),
            labels.local(label, body.parameterNames.get(position)));
  }

  private void bindParameters(Frame frame, Instance call) {
    Statement statement = call.statement();
    int count = frame.method().body.parameters.length;
    // What comes before the arguments is the receiver, or what a lambda captured.
    int leading = count - statement.arguments.length;
    boolean captures = frame.relation() == Relation.LAMBDA && frame.method().code.isLambdaBody();
    for (int i = 0; i < count; i++) {
      int label = parameter(frame, i);
      if (label != 0 && i < leading && captures) {
        live.addField(frame.subject(), CellKeys.capture(i), -1, label);
      } else if (label != 0) {
        int register = i < leading ? statement.base : statement.arguments[i - leading];
        call.frame.registers.add(register, call.pass(frame, i, label));
      }
    }
  }

  private void fromUntracedCode(Frame frame, int control) {
    MappedMethod method = frame.method();
    Frame caller = frame.caller;
    int lambda =
        caller != null || method.captured == 0
            ? frame.subject()
            : hidden.find(HiddenState.capturesOf(method.code));
    int input = 0;
    for (int i = 0; i < method.body.parameters.length; i++) {
      int label = parameter(frame, i);
      if (label != 0 && i < method.captured && lambda != 0) {
        live.addField(lambda, CellKeys.capture(i), -1, label);
      } else if (i > 0 || method.code.isStatic() || caller != null) {
        if (label != 0 && caller != null && caller.call.isOpen()) {
          label = caller.instance.pass(frame, i, label);
        }
        input = labels.union(input, label);
      }
    }
    if (caller == null) {
      // A test does not depend on being started, but a task does.
      if (frame.subject() != 0) {
        live.addWhole(frame.subject(), labels.union(input, control));
      }
      inputs.enter(frame, input);
    } else if (caller.method().unmapped) {
      caller.addResult(control);
    } else if (caller.call.isOpen()) {
      int label = caller.instance.visit(labels.union(input, control));
      caller.call.addPassed(label);
      // Whether and with what this callback ran may depend on what the earlier ones returned.
      Model model = pass.execution.modelOf(caller.instance.record());
      caller.call.add(model != null && model.runsEach ? 0 : label);
    }
  }
}
