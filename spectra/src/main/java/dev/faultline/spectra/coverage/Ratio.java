package dev.faultline.spectra.coverage;

import org.jspecify.annotations.Nullable;

/** So many of so many. */
public record Ratio(int covered, int total) {
  public static final Ratio EMPTY = new Ratio(0, 0);

  /** Counts one more goal. */
  public Ratio plus(boolean reached) {
    return new Ratio(covered + (reached ? 1 : 0), total + 1);
  }

  /** Null when there is nothing to count: that is neither 0% nor 100%. */
  public @Nullable Double percent() {
    return total == 0 ? null : 100.0 * covered / total;
  }

  /** Whether the share is known and lower than this many percent. */
  public boolean isUnder(double percent) {
    return total > 0 && 100.0 * covered / total < percent;
  }
}
