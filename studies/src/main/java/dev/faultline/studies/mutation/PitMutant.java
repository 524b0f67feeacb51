package dev.faultline.studies.mutation;

import dev.faultline.spectra.Location;
import java.util.List;
import java.util.Set;

/**
 * One of PIT's mutants.
 *
 * @param status PIT's own word, such as {@code KILLED}
 * @param killers PIT's names of the tests that fail on it
 */
public record PitMutant(Location location, String status, List<String> killers) {
  /** Whether the matrix says which tests kill it. After a time-out or a crash, it does not. */
  boolean isInMatrix() {
    return survived() || (status.equals("KILLED") && !killers.isEmpty());
  }

  boolean survived() {
    return status.equals("SURVIVED") || status.equals("NO_COVERAGE");
  }

  /** Whether the whole suite notices it, by a failure, a hang or a lack of memory. */
  boolean detected() {
    return Set.of("KILLED", "TIMED_OUT", "MEMORY_ERROR").contains(status);
  }
}
