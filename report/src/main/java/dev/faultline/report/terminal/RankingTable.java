package dev.faultline.report.terminal;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import java.util.List;
import java.util.function.Predicate;

/** The top of a ranking, for people. Suspects that score zero are left out. */
public final class RankingTable {
  static final int SOURCE_WIDTH = 80;
  static final String CHANGED = "  [changed]";

  private final Result result;
  private final RankingOptions options;
  private final SourceLines sources;
  private final Terminal terminal;

  public RankingTable(
      Result result, RankingOptions options, SourceLines sources, Terminal terminal) {
    this.result = result;
    this.options = options;
    this.sources = sources;
    this.terminal = terminal;
  }

  /**
   * Prints the first suspects.
   *
   * @param total how many score above zero
   */
  public void print(List<Suspect> first, int total, Predicate<Location> changed) {
    if (first.isEmpty()) {
      terminal.println(
          Census.of(result).failed().isEmpty()
              ? result.withoutFailures()
              : "No line is suspect: the failing tests hold no production line in this spectrum.");
      return;
    }
    terminal.println(Style.BOLD, "Top suspects (" + method(result, options) + ")");
    boolean lines = options.level() == Level.LINE;
    Table table =
        new Table()
            .right("rank", Style.BOLD)
            .right("score", Style.YELLOW)
            .right("failed", Style.RED)
            .right("passed", Style.GREEN)
            .placeAnd(lines ? "source" : options.level().toString());
    for (Suspect suspect : first) {
      Location line = suspect.location();
      table.row(
          Numbers.rank(suspect.rank()),
          Numbers.score(suspect.score()),
          suspect.tally().ef(),
          suspect.tally().ep(),
          sources.link(line),
          lines
              ? PlainText.line(sources.text(line), SOURCE_WIDTH)
                  + (changed.test(line) ? CHANGED : "")
              : suspect.name(options.level()));
    }
    table.print(terminal);
    if (total > first.size()) {
      int tied = first.get(first.size() - 1).worst() - first.size();
      terminal.println(
          Style.DIM,
          "  and "
              + Numbers.grouped(total - first.size())
              + " more"
              + (tied > 0 ? ", " + Numbers.grouped(tied) + " of them tied with the last" : ""));
    }
  }

  /** Such as {@code hybrid, ochiai}. It names the spectrum that was really used. */
  public static String method(Result result, RankingOptions options) {
    boolean hitOnly = options.evidence() == Evidence.HYBRID && !SliceRatio.hasSlices(result);
    return (hitOnly ? Evidence.HIT : options.evidence()) + ", " + options.formula();
  }
}
