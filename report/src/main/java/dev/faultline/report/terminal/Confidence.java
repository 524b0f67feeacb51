package dev.faultline.report.terminal;

import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.Status;
import java.util.List;
import java.util.Locale;

/** How far a group's first suspect stands out. It is never high: only a proof is sure. */
final class Confidence {
  /** A line leads clearly if it scores this many times as much as the next. */
  private static final double CLEAR_LEAD = 2;

  private Confidence() {}

  /** Such as {@code moderate (it scores 3.1 times as much as the next line)}. */
  static String of(FailureGroup group, Census census) {
    List<Suspect> ranking = group.ranking();
    Suspect first = ranking.get(0);
    long close = ranking.stream().filter(each -> each.score() * CLEAR_LEAD > first.score()).count();
    if (first.worst() > 1) {
      return "low (" + Numbers.count(first.worst(), "line") + " tie for the first place)";
    }
    if (group.rows().stream().allMatch(row -> row.status() == Status.NOT_SLICED)) {
      return "low (only coverage is known)";
    }
    if (group.rows().stream().allMatch(row -> row.status() == Status.APPROXIMATE)) {
      return "low (the failure's slice is approximate)";
    }
    if (group.suspectCount() == 1) {
      return "moderate (no other line is suspect)";
    }
    if (close > 1) {
      return "low ("
          + (close == ranking.size() && close < group.suspectCount() ? "at least " : "")
          + Numbers.count(close - 1, "more line")
          + (close == 2 ? " scores" : " score")
          + " over half as much)";
    }
    if (census.passed() == 0) {
      return "low (no test passed, so none clears a line)";
    }
    return ranking.size() == 1
        ? "unknown (only one suspect was asked for)"
        : String.format(
            Locale.ROOT,
            "moderate (it scores %.1f times as much as the next line)",
            first.score() / ranking.get(1).score());
  }
}
