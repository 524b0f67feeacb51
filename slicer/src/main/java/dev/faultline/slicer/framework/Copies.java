package dev.faultline.slicer.framework;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Crossing;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.spectra.Step.Dependence;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A mapper gives each setter or constructor parameter the property of the same name. */
final class Copies implements Boundary {
  private final PassState pass;
  private final Labels labels;

  /** By name, the label of the properties that the copy in progress has handed on. */
  private final Map<String, Integer> taken = new HashMap<>();

  Copies(PassState pass) {
    this.pass = pass;
    this.labels = pass.labels;
  }

  @Override
  public void enter(Frame frame, int control) {
    if (Boundaries.below(frame, pass) != Crossing.COPIES) {
      return;
    }
    Body body = frame.method().body;
    MethodCode method = frame.method().code;
    for (int i = method.isStatic() ? 0 : 1; i < body.parameters.length; i++) {
      String name =
          method.isConstructor() || method.isStatic()
              ? body.parameterNames.get(i)
              : method.node.name;
      int label = frame.registers.get(body.parameters[i]);
      if (label != 0) {
        taken.merge(PropertyNames.of(name), label, labels::union);
      }
    }
  }

  @Override
  public int outcome(Frame frame, int usual) {
    Frame caller = frame.caller;
    MethodCode method = frame.method().code;
    if (caller == null
        || frame.threw()
        || Boundaries.below(frame, pass) != Crossing.COPIES
        || !PropertyNames.isAccessor(method)) {
      return usual;
    }
    Integer label = taken.remove(PropertyNames.of(method.node.name));
    // Under another name it may still have gone anywhere.
    return label == null
        ? labels.potential(taken.isEmpty() ? 0 : usual, Dependence.WRONG_PLACE, method.node.name)
        : Boundaries.across(pass, caller.instance.site().call().owner, method.node.name, label);
  }

  /**
   * A mapper may also have read the fields themselves, where no accessor or setter shows the copy.
   */
  @Override
  public void callStart(Instance call, @Nullable Model model, int label) {
    if (model == null || model.crossing != Crossing.COPIES) {
      return;
    }
    int unmatched = taken.values().stream().reduce(0, labels::union);
    taken.clear();
    int any = labels.union(unmatched, labels.potential(label, Dependence.WRONG_PLACE, ""));
    for (int i = 1; any != 0 && i < call.site().call().arity; i++) {
      if (call.operand(i) > 0) {
        pass.reachability.read(call.operand(i), call.visit(any), true);
      }
    }
  }
}
