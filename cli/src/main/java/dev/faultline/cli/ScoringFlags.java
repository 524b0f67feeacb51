package dev.faultline.cli;

import dev.faultline.defects4j.score.Scoring;
import dev.faultline.sbfl.RowUnit;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin with the options that say how Defects4J results are scored. */
final class ScoringFlags {
  @Option(
      names = "--labels",
      paramLabel = "DIR",
      description =
          "Published .buggy.lines and .candidates files. A bug without any is scored by its patch.")
  private @Nullable Path labels;

  @Option(
      names = "--ties",
      paramLabel = "RANK",
      description = "The rank of a tie in the summary: mean (default), or expected (Zou et al.).")
  private Scoring.Ties ties = Scoring.Ties.MEAN;

  @Option(
      names = "--rows",
      paramLabel = "UNIT",
      description = "One row of the pure spectra: test (default), or assertion.")
  private RowUnit rows = RowUnit.TEST;

  Scoring scoring() {
    return new Scoring(labels, ties, rows);
  }
}
