package dev.faultline.spectra.recording;

/**
 * A value that an execution read or wrote, or that a variable had.
 *
 * @param name a variable, a field, {@code cells[3]}, {@code size()}, {@code return} or {@code
 *     throw}
 * @param from the execution that made the value; -1 if none is known, and for what was written
 */
public record Access(String name, Value value, int from) {}
