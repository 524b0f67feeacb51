package dev.faultline.cli;

import dev.faultline.sbfl.Formula;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.RowUnit;
import picocli.CommandLine.Option;

/** A mixin with the options that turn a matrix into scores. */
final class ScoringOptions {
  @Option(
      names = "--formula",
      paramLabel = "FORMULA",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private Formula formula = RankingOptions.DEFAULT.formula();

  @Option(names = "--exponent", paramLabel = "N", description = "DStar's exponent (default: 2).")
  private double exponent = RankingOptions.DEFAULT.exponent();

  @Option(
      names = "--rows",
      paramLabel = "UNIT",
      description =
          "What a row of a single spectrum is: ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private RowUnit rows = RankingOptions.DEFAULT.rows();

  RankingOptions options() {
    return RankingOptions.DEFAULT.with(formula).with(rows).withExponent(exponent);
  }
}
