package dev.faultline.defects4j;

import java.util.Locale;

/**
 * How running one bug ended.
 *
 * @param scope which tests ran
 * @param seconds wall time to run and slice the tests; after a timeout, the limit
 * @param note what went wrong, or which tests had to run again; may be empty
 */
public record Attempt(Ending ending, Scope scope, double seconds, String note) {
  /** Stands for a bug that was planned and never finished. */
  public static final Attempt NONE = new Attempt(Ending.NOT_RUN, Scope.ALL, 0, "");

  /** The ways to end. The first two leave a result. */
  public enum Ending {
    /** The failing tests are exactly the trigger tests. */
    OK,
    /** They differ, even when run alone. */
    MISMATCH,
    ERROR,
    TIMEOUT,
    NOT_RUN;

    public boolean hasResult() {
      return this == OK || this == MISMATCH;
    }

    /** The spelling in every output. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
