package dev.faultline.engine.proof.search;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reverts hunks for one failing test. Any method may throw {@link Unproved}.
 *
 * @param <H> a hunk
 */
public interface Experiment<H> {
  /** How the test ends with some hunks reverted. */
  enum Ending {
    PASSES,
    FAILS,
    /** The code does not compile, or no longer has the test. */
    CANNOT_RUN
  }

  /**
   * These hunks with those that must go with them to compile, and without those that the test
   * cannot compile without. Empty if there is no such set.
   */
  Optional<Set<H>> complete(List<H> seeds) throws IOException;

  boolean compiles(Set<H> reverted) throws IOException;

  /** Asking again for the same set costs nothing. */
  Ending run(Set<H> reverted) throws IOException;
}
