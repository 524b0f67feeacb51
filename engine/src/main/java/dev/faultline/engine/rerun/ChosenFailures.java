package dev.faultline.engine.rerun;

import dev.faultline.runner.TestPatterns;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.diagnosis.Grouping;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Picks the failing tests to run again, where there are too many for all. */
public final class ChosenFailures {
  private ChosenFailures() {}

  /** Of each group of the diagnosis in turn, the quickest that is left. */
  public static List<Row> of(Result result, Predicate<Row> wanted, int limit) {
    List<Row> failed = result.rows().stream().filter(Row::failed).filter(wanted).toList();
    if (failed.size() <= limit) {
      return failed;
    }
    List<List<Row>> groups =
        groupsIn(result).stream()
            .map(
                group ->
                    group.stream()
                        .filter(wanted)
                        .sorted(Comparator.comparingLong(Row::nanos))
                        .toList())
            .toList();
    List<Row> chosen = new ArrayList<>();
    for (int turn = 0; chosen.size() < limit; turn++) {
      for (List<Row> group : groups) {
        if (turn < group.size()) {
          chosen.add(group.get(turn));
        }
      }
    }
    return chosen.subList(0, limit);
  }

  /**
   * Of each of the first groups of the diagnosis, the wanted test that a proof would start from:
   * one that was asked for, or else the first.
   */
  public static List<Row> leaders(Result result, Predicate<Row> wanted, int groups) {
    TestPatterns asked = new TestPatterns(result.facts().get(Fact.ASKED));
    Comparator<Row> askedFirst = Comparator.comparing(row -> !asked.matches(row.id()));
    return groupsIn(result).stream()
        .limit(groups)
        .flatMap(group -> group.stream().filter(wanted).sorted(askedFirst).limit(1))
        .toList();
  }

  private static List<List<Row>> groupsIn(Result result) {
    return new Grouping(result, new Ranker(result, Level.LINE).hybrid()).groups();
  }
}
