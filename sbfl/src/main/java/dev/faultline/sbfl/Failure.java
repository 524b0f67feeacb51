package dev.faultline.sbfl;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import java.util.HashMap;
import java.util.Map;

/** What one failing test says about each line. Lines are indices of the result's elements. */
final class Failure {
  private final ElementSet reached;
  private final Slice slice;
  private final Map<Integer, Double> heldChecks = new HashMap<>();
  private final Chains chains;
  private final TestName name;

  Failure(Row row, Code code) {
    reached = row.hit().union(row.slice().inherited());
    slice =
        row.criteria().stream()
            .filter(check -> !check.held())
            .map(Criterion::slice)
            .reduce(Failure::union)
            .orElse(row.slice());
    for (Criterion check : row.criteria()) {
      if (check.held()) {
        check.slice().lines().forEach(line -> heldChecks.merge(line, 0.5, Double::sum));
        check.slice().relevant().forEach(line -> heldChecks.merge(line, 0.5, Double::sum));
      }
    }
    chains = new Chains(row.chains(), Throws.in(row.failure(), code), code);
    name = new TestName(row.id());
  }

  /** The lines that the test ran or inherited. */
  ElementSet reached() {
    return reached;
  }

  /** The sets of the checks that failed; those of the whole test, if none is known to have. */
  Slice slice() {
    return slice;
  }

  /** A check to which the line is only relevant counts half. */
  double heldChecks(int line) {
    return heldChecks.getOrDefault(line, 0.0);
  }

  Chains.Chain chainTo(int line) {
    return chains.to(line);
  }

  TestName name() {
    return name;
  }

  private static Slice union(Slice a, Slice b) {
    ElementSet inherited = a.inherited().union(b.inherited());
    return new Slice(a.lines().union(b.lines()), a.relevant().union(b.relevant()), inherited);
  }
}
