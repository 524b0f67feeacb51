package dev.faultline.spectra.recording;

/**
 * A value that an execution read or wrote, or that a variable had.
 *
 * @param name a variable, a field, {@code cells[3]}, {@code size()}, {@code return} or {@code
 *     throw}
 * @param from the execution that made the value; -1 if none is known, and for what was written
 * @param instance the instance that held the value, where its trail starts; -1 if none did
 */
public record Access(String name, Value value, int from, int instance) {
  /** A value that has no trail. */
  public Access(String name, Value value, int from) {
    this(name, value, from, -1);
  }
}
