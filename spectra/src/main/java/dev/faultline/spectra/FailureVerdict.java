package dev.faultline.spectra;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What came of running a failing test again without the agent.
 *
 * @param reason for people: what was seen, or why the verdict is unknown
 * @param polluter the id of the test after which it fails; empty unless it is order-dependent
 * @param pollutingLine the line that left the state, if that is known
 */
@Api
public record FailureVerdict(
    Kind kind, String reason, String polluter, @Nullable Location pollutingLine) {
  public static final FailureVerdict NOT_RUN_AGAIN = of(Kind.UNKNOWN, "it was not run again");

  /** Whether the failure is real. */
  public enum Kind {
    /** It fails alone too. */
    REAL,
    /** It both passes and fails, with nothing changed. */
    FLAKY,
    /** It passes alone, and fails after another test. */
    ORDER_DEPENDENT,
    /** It fails only under the agent. */
    TRACING,
    UNKNOWN;

    /** The spelling in every output. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public FailureVerdict withReason(String words) {
    return new FailureVerdict(kind, words, polluter, pollutingLine);
  }

  /** A verdict that names no polluter. */
  public static FailureVerdict of(Kind kind, String reason) {
    return new FailureVerdict(kind, reason, "", null);
  }
}
