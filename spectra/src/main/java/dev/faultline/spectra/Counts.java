package dev.faultline.spectra;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How often one test ran each element it hit, in the ascending order of the hit set. */
@Api
public final class Counts {
  /** For data that holds no counts: every hit element counts once. */
  public static final Counts UNKNOWN = new Counts(new int[0]);

  private final int[] executions;

  private Counts(int[] executions) {
    this.executions = executions;
  }

  /** Counts stop at {@link Integer#MAX_VALUE}. */
  public static Counts of(int... executions) {
    return executions.length == 0 ? UNKNOWN : new Counts(executions.clone());
  }

  /** The executions of the element that comes at this position in the hit set. */
  public int at(int position) {
    return executions.length == 0 ? 1 : executions[position];
  }

  /** Whether these can be the counts of that hit set. */
  public boolean fit(ElementSet hit) {
    return executions.length == 0 || executions.length == hit.size();
  }

  public int[] toArray() {
    return executions.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Counts counts && Arrays.equals(executions, counts.executions);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(executions);
  }

  @Override
  public String toString() {
    return Arrays.toString(executions);
  }
}
