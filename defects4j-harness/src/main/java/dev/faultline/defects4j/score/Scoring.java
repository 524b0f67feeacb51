package dev.faultline.defects4j.score;

import dev.faultline.sbfl.RowUnit;
import dev.faultline.sbfl.accuracy.Accuracy;
import dev.faultline.spectra.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How to score stored results.
 *
 * @param labels a directory of published labels; a bug without any is scored by its patch
 */
public record Scoring(@Nullable Path labels, Ties ties, RowUnit rows) {
  public Scoring {
    if (labels != null && !Files.isDirectory(labels)) {
      throw new InputException("--labels " + labels + " is not a directory");
    }
  }

  /** Where a fault that ties with other lines counts in the summary and the plots. */
  public enum Ties {
    MEAN,
    /** The expected rank of Zou et al., which is lower when several lines of the tie are faulty. */
    EXPECTED;

    double rank(Accuracy accuracy) {
      return this == MEAN ? accuracy.rank() : accuracy.expectedRank();
    }
  }
}
