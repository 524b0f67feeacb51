package dev.faultline.defects4j.score;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;

/** Some bugs, and the measures over them. A bug whose fault is not found counts against each. */
record Sample(List<BugScore> bugs, Scoring.Ties ties) {
  Sample where(Predicate<BugScore> condition) {
    return new Sample(bugs.stream().filter(condition).toList(), ties);
  }

  int size() {
    return bugs.size();
  }

  List<BugFacts> facts() {
    return bugs.stream().flatMap(bug -> bug.facts().stream()).toList();
  }

  long count(Predicate<BugFacts> condition) {
    return facts().stream().filter(condition).count();
  }

  DoubleStream ranks(Technique technique) {
    return bugs.stream().mapToDouble(bug -> bug.rank(technique, ties));
  }

  long top(int n, Technique technique) {
    return ranks(technique).filter(rank -> rank <= n).count();
  }

  long found(Technique technique) {
    return ranks(technique).filter(Double::isFinite).count();
  }

  /** Over the faults that were found, so read it together with {@link #found}. */
  OptionalDouble meanRank(Technique technique) {
    return ranks(technique).filter(Double::isFinite).average();
  }

  /** Empty if half of the faults or more were not found. */
  OptionalDouble medianRank(Technique technique) {
    return median(ranks(technique)).stream().filter(Double::isFinite).findAny();
  }

  /** The mean share of the program that is read up to the fault: all of it, if not found. */
  OptionalDouble exam(Technique technique) {
    return bugs.stream()
        .mapToDouble(
            bug ->
                bug.accuracy(technique).map(found -> ties.rank(found) / found.ranked()).orElse(1.0))
        .average();
  }

  PairedComparison againstHit(Technique technique) {
    return PairedComparison.of(ranksOrLast(technique), ranksOrLast(technique.baseline()));
  }

  private double[] ranksOrLast(Technique technique) {
    return bugs.stream().mapToDouble(bug -> bug.rankOrLast(technique, ties)).toArray();
  }

  static OptionalDouble median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    int n = sorted.length;
    return n == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((sorted[(n - 1) / 2] + sorted[n / 2]) / 2);
  }
}
