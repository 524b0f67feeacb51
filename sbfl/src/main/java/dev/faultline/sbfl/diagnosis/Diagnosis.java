package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.model.Hybrid;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.Part;
import java.util.List;
import java.util.Set;

/**
 * A run's failures in groups. Each failing test is in exactly one, and real groups come first.
 *
 * @param since the revision that changes are counted from; empty if none was given
 */
public record Diagnosis(List<FailureGroup> groups, String since) {
  /** The parts of a stored result that a diagnosis reads. */
  public static final Set<Part> NEEDS = Hybrid.NEEDS;

  public Diagnosis {
    groups = List.copyOf(groups);
  }

  /** With at most this many suspects in each group. */
  public static Diagnosis of(Result result, int top) {
    return of(new Ranker(result), top);
  }

  public static Diagnosis of(Ranker ranker, int top) {
    Result result = ranker.result();
    ChainBuilder chains = new ChainBuilder(ranker);
    return new Diagnosis(
        new Grouping(result, ranker.hybrid())
            .groups().stream().map(rows -> group(ranker.only(rows), rows, chains, top)).toList(),
        result.changes().ref());
  }

  private static FailureGroup group(Ranker ranker, List<Row> rows, ChainBuilder chains, int top) {
    List<Suspect> suspects = ranker.rank(RankingOptions.DEFAULT).suspicious(Integer.MAX_VALUE);
    ShortestChains shortest = chains.from(rows);
    List<FailedTest> tests = rows.stream().map(chains::failure).toList();
    return new FailureGroup(
        Grouping.verdictOf(rows),
        tests,
        suspects.stream()
            .limit(top)
            .map(
                suspect ->
                    new ExplainedSuspect(
                        suspect,
                        ranker.hybrid().changes().isChanged(suspect.location()),
                        ranker.evidence(RankingOptions.DEFAULT, suspect.location()),
                        shortest.to(suspect.location())))
            .toList(),
        suspects.size(),
        ChangeScope.of(tests, ranker));
  }
}
