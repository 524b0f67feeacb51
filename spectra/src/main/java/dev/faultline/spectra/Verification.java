package dev.faultline.spectra;

import java.util.List;

/**
 * How a run's outcomes compare with those of a run without the agent.
 *
 * @param compared how many rows were compared
 * @param missing how many rows had no counterpart
 */
@Api
public record Verification(int compared, int missing, List<Mismatch> mismatches) {
  public static final Verification NONE = new Verification(0, 0, List.of());

  public Verification {
    mismatches = List.copyOf(mismatches);
  }

  /** An outcome that differs. */
  public record Mismatch(String test, Outcome traced, Outcome untraced) {}

  /** One sentence, for people. */
  public String summary() {
    return "Without the agent, "
        + (mismatches.isEmpty() ? "none" : mismatches.size())
        + " of "
        + compared
        + " tests had another outcome"
        + (missing == 0 ? "." : "; " + missing + " more could not be compared.");
  }
}
