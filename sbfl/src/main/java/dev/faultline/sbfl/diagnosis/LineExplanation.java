package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What ties one line to the failures.
 *
 * @param element its index among the elements; negative for a declaration or other code
 * @param test the test that was asked for, or else the failure that has most to do with the line
 * @param evidence what raised and lowered it in the hybrid, for its group if there are several
 * @param standings where each spectrum that holds it puts it; empty if no test failed
 * @param inGroup where it does best, if the failures form several groups
 */
public record LineExplanation(
    Location line,
    int element,
    boolean changed,
    Optional<Row> test,
    Optional<Chain> chain,
    List<Contribution> evidence,
    Map<Evidence, Suspect> standings,
    Optional<GroupRank> inGroup) {
  /**
   * A line's place among one group's suspects.
   *
   * @param group from 1, in the order of the diagnosis
   */
  public record GroupRank(int group, int groups, List<Row> failures, Suspect suspect) {}

  /** Explains a line from one test, or else from the group in which it ranks best. */
  public static LineExplanation of(
      Result result, RankingOptions options, Location line, Optional<Row> asked) {
    Ranker ranker = new Ranker(result, Level.LINE);
    RankingOptions hybrid = options.with(Evidence.HYBRID).with(Level.LINE);
    Optional<GroupRank> group = bestGroup(ranker, hybrid, line, asked);
    List<Row> scope =
        asked.map(List::of).or(() -> group.map(GroupRank::failures)).orElse(result.rows());
    Optional<Chain> chain = new ChainBuilder(ranker).from(scope).to(line);
    int element =
        Collections.binarySearch(result.elements().stream().map(Element::location).toList(), line);
    Map<Evidence, Suspect> standings = new LinkedHashMap<>();
    if (result.rows().stream().anyMatch(Row::failed)) {
      for (Evidence evidence : Evidence.availableIn(result)) {
        find(ranker.rank(hybrid.with(evidence)), line)
            .ifPresent(found -> standings.put(evidence, found));
      }
    }
    return new LineExplanation(
        line,
        element,
        ranker.isChanged(line),
        asked.or(() -> chain.map(Chain::test)).or(() -> mostInvolved(scope, element)),
        chain,
        group.map(found -> ranker.only(found.failures())).orElse(ranker).evidence(hybrid, line),
        standings,
        group);
  }

  private static Optional<GroupRank> bestGroup(
      Ranker ranker, RankingOptions options, Location line, Optional<Row> asked) {
    List<List<Row>> groups = new Grouping(ranker.result(), ranker.hybrid()).groups();
    List<GroupRank> ranks = new ArrayList<>();
    for (int i = 0; groups.size() > 1 && i < groups.size(); i++) {
      List<Row> failures = groups.get(i);
      if (asked.map(failures::contains).orElse(true)) {
        Optional<Suspect> found = find(ranker.only(failures).rank(options), line);
        if (found.isPresent() && found.get().score() > 0) {
          ranks.add(new GroupRank(i + 1, groups.size(), failures, found.get()));
        }
      }
    }
    return ranks.stream().min(Comparator.comparingDouble(rank -> rank.suspect().rank()));
  }

  private static Optional<Suspect> find(Ranking ranking, Location line) {
    return ranking.suspects().stream()
        .filter(suspect -> suspect.location().equals(line))
        .findFirst();
  }

  private static Optional<Row> mostInvolved(List<Row> tests, int element) {
    return tests.stream()
        .filter(row -> row.failed() && Involvement.of(row, element) != Involvement.NONE)
        .min(Comparator.comparing(row -> Involvement.of(row, element)));
  }
}
