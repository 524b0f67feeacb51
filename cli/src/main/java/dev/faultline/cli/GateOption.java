package dev.faultline.cli;

import dev.faultline.report.studies.Cells;
import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.spectra.coverage.Threshold;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A mixin with {@code --fail-under}. */
final class GateOption {
  @Option(
      names = "--fail-under",
      split = ",",
      paramLabel = "[CRITERION=]PERCENT",
      hideParamSyntax = true,
      description = "Exit with 1 under this coverage, as in 80 (lines) or line=80,checked=70.")
  private List<String> thresholds = List.of();

  /** Refuses a gate that cannot be checked, before anything is printed. */
  void validate(Map<CoverageCriterion, Ratio> measured) {
    thresholds.forEach(text -> Threshold.parse(text).among(measured));
  }

  int exitStatus(String scope, Map<CoverageCriterion, Ratio> measured, Streams streams) {
    streams.out().flush();
    int status = CommandLine.ExitCode.OK;
    for (String text : thresholds) {
      Threshold threshold = Threshold.parse(text);
      Ratio ratio = threshold.among(measured);
      String name = threshold.criterion() + " coverage of the " + scope;
      if (ratio.total() == 0) {
        streams
            .err()
            .println("note: " + name + " has nothing to count, so its gate does not apply.");
      } else if (ratio.isUnder(threshold.percent())) {
        streams
            .err()
            .println(
                "faultline: "
                    + name
                    + " is "
                    + Cells.share(ratio)
                    + ", under "
                    + threshold.percent()
                    + "%.");
        status = CommandLine.ExitCode.SOFTWARE;
      }
    }
    return status;
  }
}
