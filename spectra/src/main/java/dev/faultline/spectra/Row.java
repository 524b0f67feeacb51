package dev.faultline.spectra;

import java.util.List;

/**
 * One test and its sets. Always {@code slice ⊆ relevant ⊆ hit}, and {@code inherited} shares
 * nothing with {@code hit}.
 *
 * @param id {@code binary.ClassName#method}, unique in the run; invocations add a {@code [} suffix
 * @param reason why the status is approximate; otherwise empty
 * @param failure the exception and its stack trace, as Java prints them; empty unless it failed
 * @param slice the union over the criteria
 * @param chains for a failed test: the first step at a location ends the shortest chain to it
 */
@Api
public record Row(
    String id,
    Outcome outcome,
    Status status,
    String reason,
    long nanos,
    String failure,
    ElementSet hit,
    Counts counts,
    Slice slice,
    List<Criterion> criteria,
    List<Step> chains) {
  public Row {
    criteria = List.copyOf(criteria);
    chains = List.copyOf(chains);
  }

  public boolean failed() {
    return outcome == Outcome.FAILED;
  }
}
