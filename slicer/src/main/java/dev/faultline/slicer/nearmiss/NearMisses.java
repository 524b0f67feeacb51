package dev.faultline.slicer.nearmiss;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.slicer.result.MissedLine;
import java.util.List;

/** Watches the pass that finds a failed test's chains, and collects what each kind suspects. */
public final class NearMisses implements InstanceObserver {
  private final Candidates candidates;
  private final List<InstanceObserver> kinds;
  private final InstanceObserver inInitializers;

  public NearMisses(PassState pass, ChainLabels labels, SideEffects sideEffects) {
    candidates = new Candidates(labels);
    SiblingFields siblings = new SiblingFields(pass.execution.loaded.code);
    inInitializers = new DoubleAssignments(pass, candidates, siblings);
    kinds =
        List.of(
            new UnusedValues(pass, candidates),
            new WrongFields(pass, candidates, siblings),
            new UnreadStores(pass, candidates),
            new WrongCalls(pass, candidates, sideEffects));
  }

  @Override
  public void see(Instance instance, int label) {
    if (instance.frame.inTest()) {
      if (candidates.isInSlice(label)) {
        candidates.clear(instance.statement());
      }
      for (int i = 0; i < kinds.size(); i++) {
        kinds.get(i).see(instance, label);
      }
    } else if (instance.frame.relation() == Relation.INITIALIZER) {
      inInitializers.see(instance, label);
    }
  }

  /** After the pass: one for each line, the latest to run first. */
  public List<MissedLine> found() {
    return candidates.lines();
  }
}
