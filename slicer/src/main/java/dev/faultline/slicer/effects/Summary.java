package dev.faultline.slicer.effects;

import dev.faultline.slicer.code.MethodCode;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** The effects of some statements, while they are gathered. */
final class Summary {
  final BitSet locations = new BitSet();
  final Set<MethodCode> callees = new LinkedHashSet<>();
  boolean mayThrow;
  boolean fails;

  /** Takes in a callee's effects, and tells whether that added any. */
  boolean absorb(Summary callee) {
    int before = locations.cardinality();
    boolean threw = mayThrow;
    locations.or(callee.locations);
    mayThrow |= callee.mayThrow;
    return locations.cardinality() != before || mayThrow != threw;
  }
}
