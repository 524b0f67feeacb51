package dev.faultline.slicer.potential;

import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import java.util.List;

/** Every kind of potential dependence. */
public final class PotentialDependences {
  private final Labels labels;
  private final WrongPlace wrongPlace;
  private final PotentialDependence[][] byOccasion;

  public PotentialDependences(PassState pass, Criteria criteria, SideEffects sideEffects) {
    UnexecutedCode unexecuted = new UnexecutedCode(pass, criteria, sideEffects);
    labels = pass.labels;
    wrongPlace = new WrongPlace(pass, unexecuted);
    List<PotentialDependence> kinds =
        List.of(
            new UntakenBranch(unexecuted),
            new SkippedCode(labels, unexecuted),
            new UnthrownException(labels, unexecuted),
            new OtherReceiver(unexecuted),
            new UncalledCallback(Occasion.UNTRACED_CALL, pass, unexecuted, sideEffects),
            new UncalledCallback(Occasion.CALLED_BACK, pass, unexecuted, sideEffects),
            new UntracedGuard(pass, criteria),
            new AbandonedCode(unexecuted),
            wrongPlace);
    byOccasion = new PotentialDependence[Occasion.values().length][0];
    for (PotentialDependence kind :
        Iterables.concat(kinds, new WrongHolder(pass, wrongPlace).dependences())) {
      int at = kind.occasion().ordinal();
      byOccasion[at] = ObjectArrays.concat(byOccasion[at], kind);
    }
  }

  /** An instance's label, with what potential dependences add to it. */
  public int widen(Occasion occasion, Instance instance, int known) {
    int label = known;
    for (PotentialDependence kind : byOccasion[occasion.ordinal()]) {
      label = labels.union(label, kind.labelOf(instance, label));
    }
    return label;
  }

  /** For the models of stores, which alone know what a call could have hit. */
  public WrongPlace wrongPlace() {
    return wrongPlace;
  }
}
