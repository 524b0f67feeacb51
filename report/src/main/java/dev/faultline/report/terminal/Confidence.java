package dev.faultline.report.terminal;

import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.Status;
import java.util.List;

/** How likely a group's first suspects are, as measured on faults that the weights never saw. */
final class Confidence {
  private static final int FEW = 5;

  /** The calibration is no finer than this many percent. */
  private static final int STEP = 5;

  private Confidence() {}

  /** Such as {@code about 40% for this line, and about 70% for the first five}. */
  static String of(FailureGroup group) {
    if (group.rows().stream().allMatch(row -> row.status() == Status.NOT_SLICED)) {
      return "low (only coverage is known)";
    }
    List<Double> chances = group.chances();
    if (chances.isEmpty()) {
      return "not measured for a ranking that favours changed lines";
    }
    int tied = group.ranking().get(0).worst();
    if (tied > 1) {
      return percent(chances.get(tied - 1))
          + " for the "
          + tied
          + " lines that tie for first place";
    }
    return percent(chances.get(0))
        + " for this line"
        + (chances.size() > FEW
            ? ", and " + percent(chances.get(FEW - 1)) + " for the first five"
            : "");
  }

  private static String percent(double chance) {
    long rounded = STEP * Math.round(100 * chance / STEP);
    return rounded == 0 ? "under " + STEP + "%" : "about " + Math.min(rounded, 100 - STEP) + "%";
  }
}
