package dev.faultline.defects4j.learn;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The weights from all bugs, and for each project those from the bugs of the others. */
final class Models {
  /** Lines with a smaller share stay negligible when one project is left out. */
  private static final double NEGLIGIBLE = 1e-4;

  private final double[] ofAll;
  private final Map<String, double[]> withoutProject = new HashMap<>();

  /** {@code start} only saves steps. */
  Models(List<BugFeatures> bugs, Priors priors, double[] start) {
    ofAll = ListwiseFit.of(bugs, priors, start);
    List<BugFeatures> pruned = bugs.stream().map(this::withoutNegligible).toList();
    for (BugFeatures bug : bugs) {
      withoutProject.computeIfAbsent(
          bug.bug().project(),
          project ->
              ListwiseFit.of(
                  pruned.stream().filter(other -> !other.bug().project().equals(project)).toList(),
                  priors,
                  ofAll));
    }
  }

  private BugFeatures withoutNegligible(BugFeatures bug) {
    double[] shares = bug.shares(ofAll);
    return new BugFeatures(
        bug.bug(),
        bug.scope(),
        IntStream.range(0, shares.length)
            .filter(line -> shares[line] > NEGLIGIBLE || bug.lines().get(line).faulty())
            .mapToObj(bug.lines()::get)
            .toList());
  }

  double[] ofAll() {
    return ofAll.clone();
  }

  /** The weights that have seen no bug of this one's project. */
  double[] blindTo(BugFeatures bug) {
    return Objects.requireNonNull(withoutProject.get(bug.bug().project()));
  }
}
