package dev.faultline.report.chain;

import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.Locale;

/** What a line has to do with a test's checks, strongest first. */
public enum Involvement {
  SLICE,
  /** In the relevant set, but not in the slice. */
  RELEVANT,
  INHERITED,
  /** It ran in a test that has no slice to rule it out. */
  UNSLICED,
  /** It ran, and no check depends on it. */
  RULED_OUT,
  NONE;

  public static Involvement of(Row test, int element) {
    if (test.slice().lines().contains(element)) {
      return SLICE;
    }
    if (test.slice().relevant().contains(element)) {
      return RELEVANT;
    }
    if (test.slice().inherited().contains(element)) {
      return INHERITED;
    }
    return test.hit().contains(element) ? ofBystander(test) : NONE;
  }

  /** For a line that the test ran, and that none of its other sets holds. */
  public static Involvement ofBystander(Row test) {
    boolean sliced = test.status() == Status.COMPLETE || test.status() == Status.APPROXIMATE;
    boolean unchecked = test.status() == Status.NO_CRITERION && !test.failed();
    return sliced || unchecked ? RULED_OUT : UNSLICED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
