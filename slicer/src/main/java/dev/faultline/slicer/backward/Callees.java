package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.Statement;
import dev.faultline.slicer.label.Dependence;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.Steps.Relation;

/** The callee's side of a call: what a frame's result, control and parameters connect to. */
final class Callees {
  private final Pass pass;
  private final Labels labels;
  private final Execution execution;

  /** What the last frame without a start left wanted. Its callees may have supplied any of it. */
  private int orphaned;

  Callees(Pass pass) {
    this.pass = pass;
    this.labels = pass.labels;
    this.execution = pass.execution;
  }

  /** {@code subject} is the first operand of the frame's ENTER step. */
  void exit(Frame frame, boolean threw, int returned, int subject) {
    Frame caller = frame.caller;
    int wanted = 0;
    if (frame.relation == Relation.ORPHAN) {
      wanted = orphaned;
    } else if (caller == null) {
      int channel = channel(frame, subject);
      wanted = channel == 0 || frame.relation != Relation.ROOT ? 0 : pass.wants.whole(channel);
      wanted = subject == 0 && returned <= 0 ? 0 : wanted;
    } else if (caller.plan.coarse) {
      wanted = caller.result;
    } else if (frame.relation == Relation.CALLBACK) {
      boolean message =
          caller.ignoresText && frame.plan.method.node.desc.endsWith(")Ljava/lang/String;");
      wanted = message && !threw ? 0 : caller.callLabel;
    } else if (threw) {
      wanted = caller.callThrown;
    } else if (frame.relation != Relation.INITIALIZER) {
      wanted = caller.callResult;
    }
    if (caller != null && frame.relation != Relation.INITIALIZER) {
      int forced = caller.callForced;
      frame.forced =
          forced == 0 || caller.call == null
              ? forced
              : labels.via(
                  caller.call.line,
                  labels.through(forced, Dependence.EXCEPTION, ""),
                  frame.plan.method.node.name);
    } else if (threw && frame.relation == Relation.INITIALIZER) {
      wanted = labels.union(wanted, pass.wants.whole(execution.hidden(Execution.FAILED_CLASSES)));
    }
    if (wanted == 0) {
      return;
    }
    String name = frame.plan.method.node.name;
    if (threw) {
      frame.thrown = labels.through(wanted, Dependence.EXCEPTION, name);
    } else {
      frame.result = labels.through(wanted, Dependence.RETURN, name);
      if (returned > 0 && frame.relation != Relation.DIRECT && frame.relation != Relation.LAMBDA) {
        pass.reach.read(returned, frame.result, false);
      }
    }
  }

  /**
   * The state through which a frame without a traced caller gets its input and gives its result.
   */
  private int channel(Frame frame, int task) {
    return task != 0 || !frame.plan.test
        ? task
        : execution.hidden(Execution.parametersOf(frame.plan.method));
  }

  void enter(Frame frame, int subject) {
    Plan plan = frame.plan;
    int control = plan.coarse ? frame.result : frame.popControl(-1, labels);
    control = control == 0 ? 0 : labels.through(control, Dependence.CALL, plan.method.node.name);
    Frame caller = frame.caller;
    Statement call = caller == null || caller.plan.coarse ? null : caller.call;
    if (frame.relation == Relation.ORPHAN) {
      orphaned = control;
    } else if (control != 0 && caller != null && call != null && isNamed(frame)) {
      control = labels.visit(call.line, control);
      caller.callLabel = labels.union(caller.callLabel, control);
      caller.callbackLabel = labels.union(caller.callbackLabel, plan.coarse ? control : 0);
      bindParameters(frame, caller, call, subject);
    } else if (control != 0 && frame.relation != Relation.INITIALIZER) {
      fromUntracedCode(frame, subject, control);
    }
  }

  private static boolean isNamed(Frame frame) {
    return frame.relation == Relation.DIRECT || frame.relation == Relation.LAMBDA;
  }

  private int parameter(Frame frame, int position) {
    int label = frame.registers[frame.plan.body.parameters[position]];
    String name = frame.plan.body.parameterNames.get(position);
    return label == 0 ? 0 : labels.through(label, Dependence.DATA, name);
  }

  private void bindParameters(Frame frame, Frame caller, Statement call, int lambda) {
    int count = frame.plan.body.parameters.length;
    // What comes before the arguments is the receiver, or what a lambda captured.
    int leading = count - call.arguments.length;
    for (int i = 0; i < count; i++) {
      int label = parameter(frame, i);
      if (label != 0
          && i < leading
          && frame.relation == Relation.LAMBDA
          && frame.plan.method.isLambdaBody()) {
        pass.wants.wantField(lambda, Keys.capture(i), -1, label);
      } else if (label != 0) {
        int register = i < leading ? call.base : call.arguments[i - leading];
        caller.want(register, labels.visit(call.line, label), labels);
      }
    }
  }

  private void fromUntracedCode(Frame frame, int subject, int control) {
    Plan plan = frame.plan;
    Frame caller = frame.caller;
    int lambda =
        caller != null || plan.captured == 0
            ? subject
            : execution.hidden(Execution.capturesOf(plan.method));
    int input = 0;
    for (int i = 0; i < plan.body.parameters.length; i++) {
      int label = parameter(frame, i);
      if (label != 0 && i < plan.captured && lambda != 0) {
        pass.wants.wantField(lambda, Keys.capture(i), -1, label);
      } else if (i > 0 || plan.method.isStatic() || caller != null) {
        input = labels.union(input, label);
      }
    }
    if (caller == null) {
      // A test does not depend on being started, but a task does.
      int label = subject == 0 ? input : labels.union(input, control);
      int channel = channel(frame, subject);
      if (label != 0 && channel != 0) {
        pass.wants.wantWhole(channel, label);
      }
    } else if (caller.plan.coarse) {
      caller.result = labels.union(caller.result, control);
    } else if (caller.call != null) {
      int label = labels.visit(caller.call.line, labels.union(input, control));
      caller.callbackLabel = labels.union(caller.callbackLabel, label);
      // Whether and with what this callback ran may depend on what the earlier ones returned.
      caller.callLabel = labels.union(caller.callLabel, label);
    }
  }
}
