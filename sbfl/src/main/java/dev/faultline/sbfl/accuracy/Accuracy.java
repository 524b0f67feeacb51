package dev.faultline.sbfl.accuracy;

import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.Suspect;
import dev.faultline.spectra.ElementSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Where a ranking puts the first faulty element.
 *
 * @param first the best-placed faulty suspect
 * @param faultyInTie how many faulty suspects share its tie, itself included
 * @param ranked how many suspects the ranking holds
 */
public record Accuracy(Suspect first, int faultyInTie, int ranked) {
  /** Empty if there are no faulty elements. One that scores zero has the rank of that tie. */
  public static Optional<Accuracy> of(Ranking ranking, ElementSet faulty) {
    List<Suspect> suspects =
        Arrays.stream(faulty.toArray()).mapToObj(ranking::suspectOf).distinct().toList();
    return suspects.stream()
        .min(Comparator.comparingInt(Suspect::best))
        .map(
            first ->
                new Accuracy(
                    first,
                    (int) suspects.stream().filter(other -> other.best() == first.best()).count(),
                    ranking.suspects().size()));
  }

  /** Top-N: how many of these faults rank within the first n places. */
  public static int topN(Collection<Accuracy> faults, int n) {
    return (int) faults.stream().filter(fault -> fault.rank() <= n).count();
  }

  /** The mean rank of the tie. */
  public double rank() {
    return first.rank();
  }

  /**
   * The expected rank of Zou et al.: where the first faulty element comes on average, if its tie is
   * read in random order. Each of the tie's other elements precedes it once in {@code faulty + 1}.
   */
  public double expectedRank() {
    int innocent = first.worst() - first.best() + 1 - faultyInTie;
    return first.best() + innocent / (faultyInTie + 1.0);
  }

  /** EXAM: the share of all elements that are read up to the fault, at its mean rank. */
  public double exam() {
    return rank() / ranked;
  }
}
