package dev.faultline.report.terminal;

import dev.faultline.sbfl.Formula;
import dev.faultline.sbfl.accuracy.RankChange;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import java.util.List;

/** Hit against slice, for people: the slice ratio, and the two ranks of each suspect line. */
public final class RankChangeTable {
  private RankChangeTable() {}

  public static void print(
      Result result,
      List<RankChange> changes,
      Formula formula,
      int top,
      SourceLines sources,
      Terminal terminal) {
    RunSummary.sliceRatio(result).ifPresent(terminal::println);
    if (Census.of(result).failed().isEmpty()) {
      terminal.println(result.withoutFailures());
      return;
    }
    List<RankChange> suspects =
        changes.stream().filter(change -> change.hit().tally().ef() > 0).toList();
    long kept = suspects.stream().filter(change -> change.slice().tally().ef() > 0).count();
    terminal.println(
        "Failing tests ran "
            + Numbers.count(suspects.size(), "line")
            + ", and their slices hold "
            + Numbers.grouped(kept)
            + ".");
    terminal.println();
    terminal.println(Style.BOLD, "Hit against slice (" + formula + ")");
    Table table =
        new Table()
            .right("hit rank", Style.PLAIN)
            .right("slice rank", Style.BOLD)
            .right("hit score", Style.PLAIN)
            .right("slice score", Style.YELLOW)
            .placeAnd("source");
    for (RankChange change : suspects.subList(0, Math.min(top, suspects.size()))) {
      Location location = change.hit().location();
      table.row(
          Numbers.rank(change.hit().rank()),
          Numbers.rank(change.slice().rank()),
          Numbers.score(change.hit().score()),
          Numbers.score(change.slice().score()),
          sources.link(location),
          PlainText.line(sources.text(location), RankingTable.SOURCE_WIDTH));
    }
    table.print(terminal);
    if (suspects.size() > top) {
      terminal.println(Style.DIM, "  and " + Numbers.grouped(suspects.size() - top) + " more");
    }
  }
}
