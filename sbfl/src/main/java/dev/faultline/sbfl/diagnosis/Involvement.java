package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.feature.Failure;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import java.util.Locale;

/** What a line has to do with a test's outcome, strongest first. */
public enum Involvement {
  /** In the slice of the failed check, or of any check where the test passed. */
  SLICE,
  /** In that check's relevant set, but not in its slice. */
  RELEVANT,
  INHERITED,
  /** In a failed test, only checks that held depend on it. */
  HELD,
  /** It ran in a test whose slice is missing or approximate, so it may have mattered. */
  UNSLICED,
  /** It ran, and no check depends on it. */
  RULED_OUT,
  NONE;

  public static Involvement of(Row test, int element) {
    Slice decisive = decisive(test);
    if (decisive.lines().contains(element)) {
      return SLICE;
    }
    if (decisive.relevant().contains(element)) {
      return RELEVANT;
    }
    if (decisive.inherited().contains(element)) {
      return INHERITED;
    }
    if (checked(test).contains(element)) {
      return HELD;
    }
    return test.hit().contains(element) ? ofBystander(test) : NONE;
  }

  /** The slice of the failed checks; the test's whole slice where that is not known exactly. */
  public static Slice decisive(Row test) {
    boolean exact = test.failed() && test.status() == Status.COMPLETE;
    return exact ? Failure.failedChecks(test) : test.slice();
  }

  /** Every line on which any of the test's checks depends, or could depend. */
  public static ElementSet checked(Row test) {
    return test.slice().relevant().union(test.slice().inherited());
  }

  /** For a line that the test ran, and that none of its other sets holds. */
  public static Involvement ofBystander(Row test) {
    boolean sliced = test.status() == Status.COMPLETE;
    boolean unchecked = test.status() == Status.NO_CRITERION && !test.failed();
    return sliced || unchecked ? RULED_OUT : UNSLICED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
