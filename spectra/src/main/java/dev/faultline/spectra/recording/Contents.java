package dev.faultline.spectra.recording;

import java.util.List;

/**
 * What one of the JDK's containers held.
 *
 * @param size the number of elements, entries or characters
 * @param elements the first few; for a map, keys and values in turn
 */
public record Contents(Shape shape, int size, List<Value> elements) {
  /** The order is part of the stored format. */
  public enum Shape {
    ARRAY,
    COLLECTION,
    MAP,
    /** A builder of text, whose one element is that text unless it is long. */
    TEXT,
    /** At most one value, as in an {@code Optional} or an {@code AtomicInteger}. */
    HOLDER
  }

  public Contents with(List<Value> others) {
    return new Contents(shape, size, others);
  }
}
