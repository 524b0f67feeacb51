package dev.faultline.slicer.framework;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Crossing;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.replay.CallRecords;
import org.jspecify.annotations.Nullable;

/** Every way in which values cross a framework, for one pass. */
public final class Boundaries {
  private final Boundary[] all;

  public Boundaries(PassState pass, Application application) {
    all =
        application.usesFrameworks
            ? new Boundary[] {
              new Responses(pass, application),
              new Copies(pass),
              new Constraints(pass, application),
              new Entities(pass, application),
              new Beans(pass)
            }
            : new Boundary[0];
  }

  /** False for a plain library. */
  public boolean any() {
    return all.length > 0;
  }

  /** See {@link Boundary#outcome}. */
  public int outcome(Frame frame, int usual) {
    int label = usual;
    for (Boundary each : all) {
      label = each.outcome(frame, label);
    }
    return label;
  }

  public void enter(Frame frame, int label) {
    for (Boundary each : all) {
      each.enter(frame, label);
    }
  }

  public void callStart(Instance call, @Nullable Model model, int label) {
    for (Boundary each : all) {
      each.callStart(call, model, label);
    }
  }

  /** See {@link Boundary#written}. */
  public int written(Instance write, Field field, int readers) {
    int label = readers;
    for (Boundary each : all) {
      label = each.written(write, field, label);
    }
    return label;
  }

  /** What the untraced call below a frame does; nothing if there is no such call. */
  static Crossing below(Frame frame, PassState pass) {
    Frame caller = frame.caller;
    CallRecords calls = pass.execution.calls;
    if (caller == null || !caller.call.isOpen() || calls.isTraced(caller.instance.record())) {
      return Crossing.NONE;
    }
    return pass.execution.loaded.models.byId(calls.model(caller.instance.record())).crossing;
  }

  /** Carries a label through a framework's class, which a chain then shows as one step. */
  static int across(PassState pass, String className, String property, int label) {
    if (label == 0) {
      return 0;
    }
    int line = pass.execution.loaded.code.lines.id(new Lines.Line(className + ".java", 0, false));
    Labels labels = pass.labels;
    return labels.data(
        labels.visit(line, Labels.NO_INSTANCE, labels.data(label, property)), property);
  }
}
