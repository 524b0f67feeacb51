package dev.faultline.slicer.heap;

import dev.faultline.slicer.program.Field;
import org.jspecify.annotations.Nullable;

/**
 * A place in the heap, named so that every span of a JVM can find it.
 *
 * @param object the object's id across spans; 0 for static fields
 * @param key a field's id, an array index, or a negative number for library state
 * @param location its class among the {@link Locations}; not compared
 */
public record Cell(long object, int key, int location) implements Comparable<Cell> {
  private static final long ANY_OBJECT = Long.MIN_VALUE;

  /** A field, or a cell whose class of locations is of no interest. */
  public Cell(long object, int key) {
    this(object, key, key);
  }

  /** Stands for a field in any object, in a span that could have changed it and did not. */
  public static Cell awaited(int field) {
    return new Cell(ANY_OBJECT, field);
  }

  public boolean isAwaited() {
    return object == ANY_OBJECT;
  }

  /** Whether it is one field, and no part of an array or of library state. */
  public boolean isField() {
    return key >= Field.FIRST_ID && location == key;
  }

  /** The id of the span that first saw the object. */
  public int birthSpan() {
    return object <= 0 ? 0 : (int) (object >>> 32);
  }

  @Override
  public int compareTo(Cell other) {
    int order = Long.compare(object, other.object);
    return order != 0 ? order : Integer.compare(key, other.key);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(object * 0x9e3779b97f4a7c15L + key);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell cell && object == cell.object && key == cell.key;
  }
}
