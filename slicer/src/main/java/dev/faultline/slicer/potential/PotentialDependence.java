package dev.faultline.slicer.potential;

import dev.faultline.slicer.instance.Instance;

/**
 * A way in which an instance that no criterion depends on could have changed one. To add a kind,
 * implement this and list it in {@link PotentialDependences}.
 */
interface PotentialDependence {
  /** The instances that it is asked about. */
  Occasion occasion();

  /** The label that the instance gets, beyond the one that it has already. */
  int labelOf(Instance instance, int known);
}
