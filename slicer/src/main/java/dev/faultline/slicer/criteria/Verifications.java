package dev.faultline.slicer.criteria;

import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Mocks;
import dev.faultline.spectra.Step.Dependence;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The verifications of mocks that the pass has met, and so the calls that a test waits for. */
public final class Verifications {
  private final Labels labels;
  private final Mocks mocks;
  private final Map<String, Integer> byMethod = new HashMap<>();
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
   * The label of a decision not to make some calls, given by type and name. For a verification that
   * failed, such a decision is the criterion itself.
   */
  public int awaiting(Map<String, Set<String>> calls) {
    int label = 0;
    for (String type : mocks.types()) {
      for (String name : calls.getOrDefault(type, Set.of())) {
        label = labels.union(label, labels.union(anyMethod, byMethod.getOrDefault(name, 0)));
      }
    }
    return labels.union(
        labels.potential(label, Dependence.BRANCH_NOT_TAKEN, ""),
        labels.through(labels.ofFailures(label), Dependence.CONTROL, ""));
  }
}
