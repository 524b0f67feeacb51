package dev.faultline.slicer.criteria;

import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Mocks;
import dev.faultline.spectra.Step.Dependence;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The verifications of mocks that the pass has met, and so the calls that a test waits for. */
public final class Verifications {
  private final Labels labels;
  private final Mocks mocks;
  private final Map<String, Integer> byMethod = new HashMap<>();

  /** The methods of mocks that some code could call. A pass asks about the same code often. */
  private final IdentityHashMap<Effects, List<String>> reached = new IdentityHashMap<>();

  private int anyMethod;

  Verifications(PassState pass) {
    this.labels = pass.labels;
    this.mocks = pass.execution.mocks;
  }

  /** {@code method} is null for a verification that names none. */
  public void add(@Nullable String method, int label) {
    if (method == null) {
      anyMethod = labels.union(anyMethod, label);
    } else if (label != 0) {
      byMethod.merge(method, label, labels::union);
    }
  }

  public boolean any() {
    return anyMethod != 0 || !byMethod.isEmpty();
  }

  /**
   * The label of a decision not to run some code, by the calls that it could make. For a
   * verification that failed, such a decision is the criterion itself.
   */
  public int awaiting(Effects effects, SideEffects sideEffects) {
    List<String> names = reached.get(effects);
    if (names == null) {
      names = sideEffects.callsOn(mocks.types(), effects);
      reached.put(effects, names);
    }
    if (names.isEmpty()) {
      return 0;
    }
    int label = anyMethod;
    for (String name : names) {
      label = labels.union(label, byMethod.getOrDefault(name, 0));
    }
    return labels.union(
        labels.potential(label, Dependence.BRANCH_NOT_TAKEN, ""),
        labels.through(labels.ofFailures(label), Dependence.CONTROL, ""));
  }
}
