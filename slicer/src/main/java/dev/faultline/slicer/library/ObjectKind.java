package dev.faultline.slicer.library;

/** What state an object has that traced code does not write field by field. */
public enum ObjectKind {
  /** None: all its fields are traced. */
  PLAIN,
  IMMUTABLE,
  /** Immutable, and equal only to itself, so that its identity can key a map's entry. */
  ENUM,
  LAMBDA,
  ARRAY,
  /** A map that finds keys by {@code equals}. */
  HASH_MAP,
  COLLECTION,
  /** A map's entry, through which the map can be changed. */
  ENTRY,
  TEXT,
  MOCK,
  PROXY,
  OPAQUE;

  public boolean hasState() {
    return ordinal() >= ARRAY.ordinal();
  }
}
