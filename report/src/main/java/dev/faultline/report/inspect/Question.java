package dev.faultline.report.inspect;

import dev.faultline.spectra.InputException;
import org.jspecify.annotations.Nullable;

/**
 * What somebody asks of a recording.
 *
 * @param place a line, a method, a field or an execution, as people paste it; see {@link Place}
 * @param test null for the failing test that suits the place
 * @param where keeps only what has a {@code name=value} with this text in it; empty keeps all
 * @param skip how many executions or calls to pass over
 * @param top how many to list
 */
public record Question(String place, @Nullable String test, String where, int skip, int top) {
  public Question {
    if (skip < 0) {
      throw new InputException("--skip cannot be negative.");
    }
  }

  public Question(String place, @Nullable String test, int top) {
    this(place, test, "", 0, top);
  }
}
