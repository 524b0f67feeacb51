package dev.faultline.slicer.defuse;

import java.util.HashSet;
import java.util.Set;

/**
 * The state of {@code this} at one point of a method. The sets never change.
 *
 * @param writes those since the method's entry that may still stand
 * @param overwritten the variables that were written on every path here
 */
record Reaching(Set<End> writes, Set<StateVariable> overwritten) {
  static final Reaching ENTRY = new Reaching(Set.of(), Set.of());

  static Reaching writing(End write) {
    return new Reaching(
        Set.of(write), write.variable.isCells() ? Set.of() : Set.of(write.variable));
  }

  /** Whether what was written before the entry may still stand. */
  boolean keeps(StateVariable variable) {
    for (StateVariable written : overwritten) {
      if (written.overwrites(variable)) {
        return false;
      }
    }
    return true;
  }

  /** This, followed by code with that effect. */
  Reaching then(Reaching effect) {
    if (effect.writes.isEmpty() && effect.overwritten.isEmpty()) {
      return this;
    }
    Set<End> standing = new HashSet<>(effect.writes);
    for (End write : writes) {
      if (effect.keeps(write.variable)) {
        standing.add(write);
      }
    }
    Set<StateVariable> written = new HashSet<>(overwritten);
    written.addAll(effect.overwritten);
    return new Reaching(standing, written);
  }

  /** Where two paths meet. Returns this very object if the other path adds nothing. */
  Reaching or(Reaching other) {
    if (writes.containsAll(other.writes) && other.overwritten.containsAll(overwritten)) {
      return this;
    }
    Set<End> either = new HashSet<>(writes);
    either.addAll(other.writes);
    Set<StateVariable> both = new HashSet<>(overwritten);
    both.retainAll(other.overwritten);
    return new Reaching(either, both);
  }
}
