package dev.faultline.report.studies;

import dev.faultline.report.export.Csv;
import dev.faultline.spectra.coverage.Coverage;
import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.spectra.coverage.Ratio;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The parts that coverage is broken down by. */
public enum CoverageScope {
  PROJECT,
  PACKAGE,
  CLASS,
  METHOD;

  /** The criteria that scripts expect a row for. */
  private static final List<CoverageCriterion> USUAL =
      Arrays.stream(CoverageCriterion.values())
          .filter(criterion -> criterion != CoverageCriterion.ASSERTED)
          .toList();

  Map<String, Map<CoverageCriterion, Ratio>> of(Coverage coverage) {
    return switch (this) {
      case PROJECT -> Map.of("", coverage.total());
      case PACKAGE -> coverage.packages();
      case CLASS -> coverage.classes();
      case METHOD -> coverage.methods();
    };
  }

  /** A row for each part and criterion. One that was not measured has empty cells. */
  public void csv(Coverage coverage, boolean withAsserted, PrintWriter out) {
    record(out, this, "criterion", "covered", "total");
    of(coverage)
        .forEach(
            (part, ratios) -> {
              for (CoverageCriterion criterion :
                  withAsserted ? List.of(CoverageCriterion.values()) : USUAL) {
                Ratio ratio = ratios.getOrDefault(criterion, Ratio.EMPTY);
                if (coverage.total().containsKey(criterion)) {
                  record(out, part, criterion, ratio.covered(), ratio.total());
                } else {
                  record(out, part, criterion, "", "");
                }
              }
            });
  }

  private void record(PrintWriter out, Object... cells) {
    Csv.record(out, List.of(cells).subList(this == PROJECT ? 1 : 0, cells.length));
  }

  /** The spelling in options and outputs. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
