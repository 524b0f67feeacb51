package dev.faultline.slicer.dependence;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.instance.PendingCall;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Model.Op;
import dev.faultline.slicer.potential.PotentialDependences;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.CallSite;

/**
 * The dependences of a call into untraced code. It may read until it ends and write from when it
 * starts, which covers what its callbacks and other threads did in between.
 */
final class LibraryCalls {
  private final PassState pass;
  private final Labels labels;
  private final LiveCells live;
  private final Heap heap;
  private final PotentialDependences potential;
  private final CollectionCalls collections;
  private final CopyCalls copies;

  LibraryCalls(PassState pass, PotentialDependences potential) {
    this.pass = pass;
    this.labels = pass.labels;
    this.live = pass.live;
    this.heap = pass.heap;
    this.potential = potential;
    this.collections = new CollectionCalls(pass);
    this.copies = new CopyCalls(pass);
  }

  /** The end of a call during which other code ran. */
  void end(Instance call, CallSite site, Model chosen) {
    Model model = revised(call, site, chosen);
    PendingCall pending = call.frame.call;
    int label = labels.union(pending.label(), written(call, site, model));
    if (isPrecise(model, call)) {
      label = labels.union(label, collections.liveStructure(model, call.record()));
      label = labels.union(label, collections.liveValue(model, call.record(), false));
    }
    label = potential.afterCallbacks(call, site, label);
    if (label != 0) {
      pending.advance(call.visit(label));
      read(call, site, model, pending.label(), site.messageOperands(model));
    }
  }

  private static boolean isPrecise(Model model, Instance call) {
    return CollectionCalls.handles(model) && call.operand(0) > 0;
  }

  /** The replay chose a model before it knew what earlier spans and later calls do to objects. */
  private Model revised(Instance call, CallSite site, Model model) {
    return pass.execution.calls.needsDefault(call.record(), site.arity, model, heap)
        ? pass.execution.loaded.models.fallback
        : model;
  }

  void start(Instance call, CallSite site, Model chosen) {
    Model model = revised(call, site, chosen);
    Frame frame = call.frame;
    int label = labels.union(frame.call.label(), frame.call.passed());
    if (pass.execution.calls.hasNullReceiver(call.record())) {
      if (label != 0) {
        frame.registers.add(call.statement().base, call.include(label));
      }
      return;
    }
    label = labels.union(label, written(call, site, model));
    if (model.resets) {
      live.clearWhole(pass.execution.hidden.find(model.touched.get(0)));
    }
    long skipped = 0;
    if (isPrecise(model, call)) {
      label = labels.union(label, collection(call, site, model));
      skipped = model.keyed || call.threw() ? 0 : model.subject;
    } else if (!call.threw() && (model.op != Op.NONE || site.lambda != null)) {
      label = labels.union(label, copy(call, site, model, label));
      skipped = model.op == Op.LAMBDA ? Model.ARGUMENTS : 0;
    }
    if (model.invokes) {
      int missed = call.operand(1) < 0 ? 0 : live.anyField(call.operand(1));
      label = labels.union(label, potential.wrongPlace().missed(frame, missed, ""));
    }
    label = potential.ofUntracedCall(call, site, label);
    if (label != 0) {
      pass.readHidden(HiddenState.FAILED_CLASSES, call.threw() && site.isStatic ? label : 0);
      skipped |= site.messageOperands(model);
      int onward = call.include(label);
      useOperands(call, onward, skipped);
      read(call, site, model, onward, skipped);
    }
  }

  private static void useOperands(Instance call, int label, long skipped) {
    Statement statement = call.statement();
    call.frame.registers.add(statement.base, label);
    for (int i = 0; i < statement.arguments.length; i++) {
      if ((skipped & 2L << Math.min(i, Long.SIZE - 3)) == 0) {
        call.frame.registers.add(statement.arguments[i], label);
      }
    }
  }

  private int collection(Instance call, CallSite site, Model model) {
    Frame frame = call.frame;
    int record = call.record();
    boolean replaces = site.name.equals("put") && !call.threw();
    int value = labels.data(collections.liveValue(model, record, replaces), site.stateName);
    if (model.subject != 0) {
      value = call.visit(labels.union(value, frame.call.passed()));
      potential.wrongPlace().noteStore(frame, call.operand(0));
      int position = Long.numberOfTrailingZeros(model.subject) - 1;
      frame.registers.add(call.statement().arguments[position], value);
    }
    int structure = labels.data(collections.liveStructure(model, record), site.stateName);
    return labels.union(
        labels.union(value, structure),
        potential.wrongPlace().missed(frame, collections.missed(model, record), ""));
  }

  private int copy(Instance call, CallSite site, Model model, int known) {
    if (site.lambda != null) {
      return copies.capture(call, site.lambda, known);
    }
    if (model.op == Op.CLONE) {
      return copies.clone(call, call.operand(Long.numberOfTrailingZeros(model.subject)), known);
    }
    if (model.op == Op.ARRAYCOPY && call.operand(3) > 0) {
      int label = copies.arraycopy(call);
      return labels.union(
          label, potential.wrongPlace().missed(call.frame, live.addressed(call.operand(3)), ""));
    }
    return 0;
  }

  /** The label of any live state that the call may have changed. */
  private int written(Instance call, CallSite site, Model model) {
    int label = liveHidden(pass.modelled.of(model).touched());
    if (call.threw()) {
      label = labels.union(label, liveHidden(pass.modelled.of(model).throwsOn()));
    }
    for (int i = 0; model.writes != 0 && i <= site.arity; i++) {
      if ((model.writes & (i == site.arity ? Model.RESULT : 1L << i)) != 0) {
        int operand = i == site.arity ? call.result() : call.operand(i);
        if (operand > 0) {
          label = labels.union(label, liveIn(operand, model));
        } else if (i == 1 && operand == 0 && model.statics) {
          label = labels.union(label, live.anyField(Heap.STATICS));
        }
      }
    }
    return labels.data(label, site.stateName);
  }

  private int liveHidden(int[] states) {
    int label = 0;
    for (int state : states) {
      label = labels.union(label, live.anyState(state));
    }
    return label;
  }

  private void readHidden(int[] states, int label) {
    for (int i = 0; label != 0 && i < states.length; i++) {
      live.addWhole(states[i], label);
    }
  }

  private int liveIn(int object, Model model) {
    int label = live.anyState(object);
    if (model.writesFields) {
      label = labels.union(label, live.anyField(object));
    }
    return model.transitive
        ? labels.union(
            label, pass.reachability.liveBelow(object, model.writesFields && !model.statics))
        : label;
  }

  private void read(Instance call, CallSite site, Model model, int label, long skipped) {
    long deep = model.reads;
    if (isPrecise(model, call)) {
      // The value that is stored is read only where it decides the structure.
      deep = Model.ARGUMENTS & ~(model.keyed ? 0 : model.subject);
      int result = labels.union(call.frame.call.result(), model.op == Op.NEXT ? label : 0);
      if (result != 0) {
        collections.read(model, call.record(), site.name, call.visit(result));
      }
    }
    // A model tells what a result depends on, not what an exception does.
    long shallow = call.threw() && !model.check ? ~Model.RESULT : model.peeks;
    for (int i = 0; i < site.arity; i++) {
      int operand = call.operand(i);
      long bit = 1L << i & ~skipped;
      if (operand > 0 && (deep & bit) != 0) {
        pass.reachability.read(operand, label, model.readsFields);
      } else if ((shallow & bit) != 0 && heap.hasState(operand)) {
        live.addWhole(operand, label);
      } else if (i == 1 && operand == 0 && model.statics && (deep & bit) != 0) {
        live.addAllFields(Heap.STATICS, label);
      }
    }
    if (model.namesHiddenState) {
      readHidden(pass.modelled.of(model).consulted(), label);
      readHidden(pass.modelled.of(model).throwsOn(), call.threw() ? label : 0);
    }
  }
}
