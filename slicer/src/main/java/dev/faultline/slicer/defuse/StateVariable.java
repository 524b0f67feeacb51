package dev.faultline.slicer.defuse;

import org.jspecify.annotations.Nullable;

/** A piece of an object's state. There is one instance for each, made by {@link Ends}. */
public final class StateVariable {
  static final String CELLS = "[]";

  /** A field's name, or {@link #CELLS}. */
  final String name;

  /** The object's own field whose reference leads to it; null if it is such a field itself. */
  private final @Nullable StateVariable holder;

  StateVariable(@Nullable StateVariable holder, String name) {
    this.holder = holder;
    this.name = name;
  }

  boolean isByValue() {
    return holder == null;
  }

  /** A write of one cell leaves the others as they were. */
  boolean isCells() {
    return name.equals(CELLS);
  }

  /** Whether a write of this variable ends what was written to the other. */
  boolean overwrites(StateVariable other) {
    return equals(other) || equals(other.holder);
  }

  @Override
  public String toString() {
    return holder == null ? name : holder.name + (isCells() ? name : "." + name);
  }
}
