package dev.faultline.slicer.framework;

import dev.faultline.slicer.heap.CellKeys;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.spectra.Step.Dependence;
import dev.faultline.trace.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Objects that a framework makes, fills and hands around. A bean's use depends on the method that
 * returned it, and a field that no traced code wrote depends on whatever made its object.
 */
final class Beans implements Boundary {
  /**
   * The cell that stands for the choice of a bean. Only lambdas have captures, so this key is free.
   */
  private static final int ORIGIN = CellKeys.capture(255);

  private final PassState pass;
  private final Labels labels;

  Beans(PassState pass) {
    this.pass = pass;
    this.labels = pass.labels;
  }

  @Override
  public void enter(Frame frame, int label) {
    int self = frame.subject();
    if (frame.relation() != Relation.ROOT
        && !frame.method().code.isLambdaBody()
        && self > 0
        && pass.heap.isOld(self)) {
      pass.live.addField(self, ORIGIN, -1, label);
    }
    if (FrameworkState.isCached(frame.method().code) && frame.caller != null) {
      // The arguments were the key.
      frame.caller.call.addPassed(pass.hidden(FrameworkState.CACHE));
    }
  }

  @Override
  public int outcome(Frame frame, int usual) {
    MethodCode method = frame.method().code;
    int object = frame.outcome();
    if (frame.threw()) {
      return usual;
    }
    if (frame.relation().isCalledByName()) {
      return FrameworkState.isCached(method)
          ? labels.union(usual, pass.hidden(FrameworkState.CACHE))
          : usual;
    }
    if (method.isConstructor()) {
      filled(frame, object);
      return usual;
    }
    int label = object > 0 ? labels.union(usual, pass.live.weakUpdate(object, ORIGIN)) : usual;
    boolean configures =
        frame.relation() == Relation.ROOT
            && pass.execution.span.verdict == Verdict.OUTSIDE
            && method.node.visibleAnnotations != null
            && (object <= 0 || pass.heap.hasState(object));
    return configures ? labels.union(label, pass.hidden(FrameworkState.CONFIGURATION)) : label;
  }

  private void filled(Frame constructor, int object) {
    Frame caller = constructor.caller;
    if (object > 0 && caller != null && caller.call.isOpen()) {
      int label = pass.live.allFields(object);
      for (Field field :
          pass.execution.loaded.code.instanceFields(constructor.method().code.owner)) {
        label =
            labels.union(
                label, labels.data(pass.live.weakUpdate(object, field.id()), field.name()));
      }
      caller.call.addPassed(caller.instance.visit(label));
    }
  }

  /** A proxy that runs no method has answered from a cache. */
  @Override
  public void callStart(Instance call, @Nullable Model model, int label) {
    if (model == pass.execution.loaded.models.proxied) {
      pass.readHidden(FrameworkState.CACHE, call.visit(label));
    } else if (model == null
        && label != 0
        && call.operand(0) > 0
        && pass.heap.kind(call.operand(0)) == ObjectKind.PROXY) {
      // An untraced interceptor may have used any argument, whichever the method behind it used.
      call.frame.registers.add(
          call.statement().arguments,
          call.visit(labels.potential(label, Dependence.WRONG_PLACE, "")));
    }
  }
}
