package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.spectra.Location;
import java.util.List;
import java.util.Optional;

/**
 * A suspect line of a group, and why it is one.
 *
 * @param evidence what raised it most first, and what lowered it last
 * @param chain the shortest from any of the group's failures
 */
public record ExplainedSuspect(
    Suspect suspect, boolean changed, List<Contribution> evidence, Optional<Chain> chain) {
  public ExplainedSuspect {
    evidence = List.copyOf(evidence);
  }

  public Location location() {
    return suspect.location();
  }
}
