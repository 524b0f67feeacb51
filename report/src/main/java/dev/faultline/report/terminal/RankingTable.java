package dev.faultline.report.terminal;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.spectra.Result;
import java.util.List;

/** The top of a ranking, for people. Suspects that score zero are left out. */
public final class RankingTable {
  static final int SOURCE_WIDTH = 80;
  static final String NO_FAILURE = "No test failed, so no line is suspect.";

  private RankingTable() {}

  public static void print(
      Result result, Ranking ranking, int top, SourceLines sources, Terminal terminal) {
    RankingOptions options = ranking.options();
    List<Suspect> all = ranking.suspicious(Integer.MAX_VALUE);
    if (all.isEmpty()) {
      terminal.println(
          Census.of(result).failed().isEmpty()
              ? NO_FAILURE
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
            .left("location", Style.CYAN)
            .left(lines ? "source" : options.level().toString(), Style.PLAIN);
    for (Suspect suspect : ranking.suspicious(top)) {
      table.row(
          Numbers.rank(suspect.rank()),
          Numbers.score(suspect.score()),
          suspect.tally().ef(),
          suspect.tally().ep(),
          sources.link(suspect.location()),
          lines
              ? PlainText.line(sources.text(suspect.location()), SOURCE_WIDTH)
              : suspect.name(options.level()));
    }
    table.print(terminal);
    if (all.size() > top) {
      int tied = all.get(top - 1).worst() - top;
      terminal.println(
          Style.DIM,
          "  and "
              + Numbers.grouped(all.size() - top)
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
