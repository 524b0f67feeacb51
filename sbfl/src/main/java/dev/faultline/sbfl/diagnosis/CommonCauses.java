package dev.faultline.sbfl.diagnosis;

import dev.faultline.sbfl.feature.Candidates;
import dev.faultline.sbfl.feature.Failure;
import dev.faultline.sbfl.model.Hybrid;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Clusters failures by the lines that their failed checks depend on, for the shortest description.
 * A cluster is described by one line that can explain all its failures, and by which of the tests
 * that depend on that line fail. So a line that every test depends on joins nothing.
 */
final class CommonCauses {
  /** What a further cause must save, in nats. */
  private static final double PER_CAUSE = 12;

  /** Failures, the lines that explain them all, and the length of their description. */
  private record Cluster(BitSet members, ElementSet common, double cost) {}

  private final Hybrid hybrid;
  private final int[] passingDependents;
  private final double[] logFactorials;

  CommonCauses(Result result, Hybrid hybrid) {
    this.hybrid = hybrid;
    Candidates candidates = hybrid.candidates();
    passingDependents = new int[candidates.size()];
    for (Row row : result.rows()) {
      if (row.outcome() == Outcome.PASSED) {
        ElementSet lines = isSliced(row) ? Involvement.checked(row) : row.hit();
        lines.forEach(line -> passingDependents[line]++);
      }
    }
    for (int line = result.elements().size(); line < candidates.size(); line++) {
      int user = candidates.standIn(line);
      passingDependents[line] = user == line ? result.rows().size() : passingDependents[user];
    }
    logFactorials = new double[2 * result.rows().size() + 2];
    for (int n = 2; n < logFactorials.length; n++) {
      logFactorials[n] = logFactorials[n - 1] + Math.log(n);
    }
  }

  /** The clusters, each in the order given. */
  List<List<Row>> split(List<Row> failures) {
    List<ElementSet> explaining = failures.stream().map(this::explaining).toList();
    List<BitSet> clusters = new ArrayList<>();
    merge(cover(explaining)).forEach(cluster -> clusters.add(cluster.members()));
    // Failures that ran no production code have only their messages to go by.
    Map<String, BitSet> byMessage = new HashMap<>();
    for (int i = 0; i < failures.size(); i++) {
      if (explaining.get(i).isEmpty()) {
        byMessage
            .computeIfAbsent(FailedTest.heading(failures.get(i)), first -> new BitSet())
            .set(i);
      }
    }
    clusters.addAll(byMessage.values());
    return clusters.stream()
        .sorted(Comparator.comparingInt(members -> members.nextSetBit(0)))
        .map(members -> members.stream().mapToObj(failures::get).toList())
        .toList();
  }

  private ElementSet explaining(Row row) {
    Failure failure = hybrid.failure(row);
    return failure.explaining().isEmpty() ? failure.reached() : failure.explaining();
  }

  private static boolean isSliced(Row row) {
    return row.status() != Status.NOT_SLICED;
  }

  /** Takes the line that saves most, with all the failures that it explains, until none is left. */
  private List<Cluster> cover(List<ElementSet> explaining) {
    int[] failing = new int[passingDependents.length];
    explaining.forEach(lines -> lines.forEach(line -> failing[line]++));
    int[] suspects = IntStream.range(0, failing.length).filter(line -> failing[line] > 0).toArray();
    double alone = Math.log(logFactorials.length / 2.0);
    BitSet left = new BitSet();
    IntStream.range(0, explaining.size())
        .filter(i -> !explaining.get(i).isEmpty())
        .forEach(left::set);
    List<Cluster> clusters = new ArrayList<>();
    while (!left.isEmpty()) {
      int cause = -1;
      double most = Double.NEGATIVE_INFINITY;
      for (int line : suspects) {
        double saved = failing[line] * alone - cost(line, failing[line]);
        if (failing[line] > 0 && saved > most) {
          cause = line;
          most = saved;
        }
      }
      BitSet members = new BitSet();
      ElementSet common = null;
      for (int i = left.nextSetBit(0); i >= 0; i = left.nextSetBit(i + 1)) {
        ElementSet lines = explaining.get(i);
        if (lines.contains(cause)) {
          members.set(i);
          common = common == null ? lines : common.intersection(lines);
          lines.forEach(line -> failing[line]--);
        }
      }
      left.andNot(members);
      clusters.add(cluster(members, Objects.requireNonNull(common)));
    }
    return clusters;
  }

  /** Joins each cluster to the earlier one with which that saves most, if any does. */
  private List<Cluster> merge(List<Cluster> clusters) {
    List<Cluster> kept = new ArrayList<>();
    for (Cluster cluster : clusters) {
      int partner = -1;
      double most = 0;
      for (int i = 0; i < kept.size(); i++) {
        double saved = kept.get(i).cost() + cluster.cost() - join(kept.get(i), cluster).cost();
        if (saved > most) {
          partner = i;
          most = saved;
        }
      }
      if (partner < 0) {
        kept.add(cluster);
      } else {
        kept.set(partner, join(kept.get(partner), cluster));
      }
    }
    // A fault in a much-used line shows only once all the failures are put together.
    double apart = kept.stream().mapToDouble(Cluster::cost).sum();
    return kept.stream()
        .reduce(this::join)
        .filter(all -> all.cost() < apart)
        .map(List::of)
        .orElse(kept);
  }

  private Cluster join(Cluster one, Cluster other) {
    BitSet members = (BitSet) one.members().clone();
    members.or(other.members());
    return cluster(members, one.common().intersection(other.common()));
  }

  private Cluster cluster(BitSet members, ElementSet common) {
    int failing = members.cardinality();
    double best =
        Arrays.stream(common.toArray())
            .mapToDouble(line -> cost(line, failing))
            .min()
            .orElse(Double.POSITIVE_INFINITY);
    return new Cluster(members, common, PER_CAUSE + best);
  }

  /** The nats that say how many of a line's dependents fail, and which. */
  private double cost(int line, int failing) {
    int passing = passingDependents[line];
    return logFactorials[failing + passing + 1] - logFactorials[failing] - logFactorials[passing];
  }
}
