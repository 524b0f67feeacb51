package dev.faultline.spectra.recording;

/**
 * What one operation met in the passing tests that ran beside a recorded one. It holds no value,
 * only sets of {@link Traits}.
 *
 * @param tests how many of them ran it
 * @param value the traits of its values; for a branch or a comparison, those of the comparison
 * @param first the traits of its first operand, or of the last argument of a library call
 */
public record Profile(int tests, long value, long first, long second) {
  public static final Profile NONE = new Profile(0, 0, 0, 0);
}
