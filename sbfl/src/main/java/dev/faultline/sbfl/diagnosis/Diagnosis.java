package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.GroupRanking;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.model.Hybrid;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.Part;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * A run's failures in groups. Each failing test is in exactly one, and real groups come first.
 *
 * @param since the revision that changes are counted from; empty if none was given
 */
public record Diagnosis(List<FailureGroup> groups, String since) {
  /** The parts of a stored result that a diagnosis reads. */
  public static final Set<Part> NEEDS = Hybrid.NEEDS;

  private static final int SUSPECTS = 10;

  public Diagnosis {
    groups = List.copyOf(groups);
  }

  /** With as many suspects in each group as fit a screen. */
  public static Diagnosis of(Result result) {
    return of(new Ranker(result, Level.LINE));
  }

  public static Diagnosis of(Ranker ranker) {
    return of(ranker, groups -> groups > 1 ? SUSPECTS / 2 : SUSPECTS);
  }

  /** With at most this many suspects in each group. */
  public static Diagnosis of(Result result, int top) {
    return of(new Ranker(result, Level.LINE), top);
  }

  public static Diagnosis of(Ranker ranker, int top) {
    return of(ranker, groups -> top);
  }

  private static Diagnosis of(Ranker ranker, IntUnaryOperator topForGroups) {
    Result result = ranker.result();
    ChainBuilder chains = new ChainBuilder(ranker);
    List<List<Row>> groups = new Grouping(result, ranker.hybrid()).groups();
    int top = topForGroups.applyAsInt(groups.size());
    return new Diagnosis(
        groups.stream().map(rows -> group(ranker, rows, chains, top)).toList(),
        result.changes().ref());
  }

  /** A heading for the group at this index, such as {@code Group 1 of 3: real, 2 failures}. */
  public String title(int index) {
    FailureGroup group = groups.get(index);
    int failures = group.tests().size();
    return String.format(
        Locale.ROOT,
        "Group %d of %d: %s, %,d failure%s",
        index + 1,
        groups.size(),
        group.verdict().kind().label(),
        failures,
        failures == 1 ? "" : "s");
  }

  private static FailureGroup group(Ranker ranker, List<Row> rows, ChainBuilder chains, int top) {
    GroupRanking ranking = new GroupRanking(ranker, rows);
    List<Suspect> suspects = ranking.suspects();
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
                        ranker.isChanged(suspect.location()),
                        ranking.evidence(suspect.location()),
                        shortest.to(suspect.location())))
            .toList(),
        suspects.size(),
        ranking.chances(),
        ChangeScope.of(tests, ranker));
  }
}
