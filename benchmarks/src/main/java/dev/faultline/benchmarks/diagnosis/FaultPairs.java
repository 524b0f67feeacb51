package dev.faultline.benchmarks.diagnosis;

import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.benchmarks.mutation.Sampler;
import dev.faultline.benchmarks.oracle.MutantRuns;
import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Seeds faults alone and then in pairs, and sees what becomes of them in the groups. */
public final class FaultPairs {
  private static final int FIRST = 3;

  /**
   * The counts for one subject or several.
   *
   * @param split single faults whose failures fell into several groups
   * @param alone pairs whose faults are both in the first three when each is seeded alone
   * @param ungrouped those for which that holds in one ranking of all their failures
   * @param grouped those for which it holds in each fault's own group
   */
  public record Outcomes(int singles, int split, int pairs, int alone, int ungrouped, int grouped) {
    public Outcomes plus(Outcomes other) {
      return new Outcomes(
          singles + other.singles,
          split + other.split,
          pairs + other.pairs,
          alone + other.alone,
          ungrouped + other.ungrouped,
          grouped + other.grouped);
    }
  }

  private record Single(Mutant fault, Set<String> failing, double rank, boolean split) {}

  private final Subject subject;
  private final long seed;
  private final StoredRuns runs;
  private final Consumer<String> progress;

  public FaultPairs(
      Subject subject, Workspace workspace, Path javaHome, long seed, Consumer<String> progress)
      throws IOException {
    this.subject = subject;
    this.seed = seed;
    this.progress = progress;
    runs =
        new StoredRuns(
            workspace.kept("pairs/" + subject.name()),
            () -> new MutantRuns(subject, workspace, javaHome));
  }

  /** Draws the pairs from the first detected faults, each pair in two methods. */
  public Outcomes measure(int faults, int pairs) throws IOException, InterruptedException {
    List<Single> singles = singles(faults);
    int split = (int) singles.stream().filter(Single::split).count();
    Outcomes sum = new Outcomes(singles.size(), split, 0, 0, 0, 0);
    List<List<Single>> draws = new ArrayList<>();
    for (int i = 0; i < singles.size(); i++) {
      for (Single other : singles.subList(0, i)) {
        Mutant fault = singles.get(i).fault();
        if (!fault.type().equals(other.fault().type())
            || fault.method() != other.fault().method()) {
          draws.add(List.of(other, singles.get(i)));
        }
      }
    }
    Collections.shuffle(draws, new Random(seed));
    for (int i = 0; i < draws.size() && sum.pairs() < pairs; i++) {
      Single one = draws.get(i).get(0);
      Single other = draws.get(i).get(1);
      Optional<Result> result = runs.of(List.of(one.fault(), other.fault()));
      if (result.isPresent()) {
        sum = sum.plus(judge(one, other, new Ranker(result.get())));
      }
    }
    return sum;
  }

  private List<Single> singles(int faults) throws IOException, InterruptedException {
    List<Single> singles = new ArrayList<>();
    for (Mutant fault : Sampler.order(subject.classes(), seed)) {
      if (singles.size() == faults) {
        break;
      }
      Optional<Result> result = runs.of(List.of(fault));
      if (result.isPresent()) {
        Ranker ranker = new Ranker(result.get());
        Set<String> failing =
            result.get().rows().stream()
                .filter(Row::failed)
                .map(Row::id)
                .collect(Collectors.toSet());
        int groups = Diagnosis.of(ranker, 0).groups().size();
        double rank = StoredRuns.rank(ranker, fault.location());
        singles.add(new Single(fault, failing, rank, groups > 1));
        progress.accept(
            "%s: %d failures, %d groups, rank %s"
                .formatted(fault.id(), failing.size(), groups, rank));
      }
    }
    return singles;
  }

  private Outcomes judge(Single one, Single other, Ranker ranker) {
    List<FailureGroup> groups = Diagnosis.of(ranker, 0).groups();
    double first = rankInOwnGroup(one, other, groups, ranker);
    double second = rankInOwnGroup(other, one, groups, ranker);
    progress.accept(
        "%s and %s: %d groups, ranks %s and %s, alone %s and %s"
            .formatted(
                one.fault().id(),
                other.fault().id(),
                groups.size(),
                first,
                second,
                one.rank(),
                other.rank()));
    return new Outcomes(
        0,
        0,
        1,
        bothFirst(one.rank(), other.rank()),
        bothFirst(
            StoredRuns.rank(ranker, one.fault().location()),
            StoredRuns.rank(ranker, other.fault().location())),
        bothFirst(first, second));
  }

  /** Its own group has most of the tests that only it breaks, or failing that, that it breaks. */
  private static double rankInOwnGroup(
      Single own, Single other, List<FailureGroup> groups, Ranker ranker) {
    Predicate<String> broken = own.failing()::contains;
    Predicate<String> exclusive = broken.and(Predicate.not(other.failing()::contains));
    FailureGroup group =
        Collections.max(
            groups,
            Comparator.<FailureGroup>comparingLong(each -> count(each, exclusive))
                .thenComparingLong(each -> count(each, broken)));
    return StoredRuns.rank(ranker.only(group.rows()), own.fault().location());
  }

  private static long count(FailureGroup group, Predicate<String> test) {
    return group.rows().stream().map(Row::id).filter(test).count();
  }

  private static int bothFirst(double one, double other) {
    return one <= FIRST && other <= FIRST ? 1 : 0;
  }
}
