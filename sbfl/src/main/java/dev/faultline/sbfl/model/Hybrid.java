package dev.faultline.sbfl.model;

import dev.faultline.sbfl.feature.ChangedLines;
import dev.faultline.sbfl.feature.Failure;
import dev.faultline.sbfl.feature.FailureSet;
import dev.faultline.sbfl.feature.RankedLines;
import dev.faultline.sbfl.formula.StackedMatrix;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.store.Part;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what the hybrid knows of a result, once for all formulas and sets of failures. */
public final class Hybrid {
  /** The parts of a stored result that the hybrid reads. Any other may be empty. */
  public static final Set<Part> NEEDS =
      Set.of(Part.SLICES, Part.FAILED_CRITERIA, Part.CHAINS, Part.SOURCES);

  private final RankedLines candidates;
  private final ChangedLines changes;
  private final StackedMatrix.Sums passing;
  private final Weights weights;
  private final boolean passingSliced;
  private final IdentityHashMap<Row, Failure> failures = new IdentityHashMap<>();
  private @Nullable Measured last;

  private record Measured(List<Failure> failures, FeatureTable table) {}

  public Hybrid(Result result, Weights weights) {
    this.weights = weights;
    candidates = new RankedLines(result);
    changes = new ChangedLines(result, candidates);
    passing = new StackedMatrix.Sums(candidates.size());
    for (Row row : result.rows()) {
      if (row.outcome() == Outcome.PASSED) {
        passing.add(row.slice(), row.hit());
      }
    }
    passingSliced =
        result.rows().stream().anyMatch(row -> row.outcome() == Outcome.PASSED && isSliced(row));
    // Only failing tests list their declarations, so who else used one has to be estimated.
    for (int line = result.elements().size(); line < candidates.size(); line++) {
      if (candidates.userOf(line) == line) {
        passing.hitByAll(line);
      } else {
        passing.copy(candidates.userOf(line), line);
      }
    }
  }

  public RankedLines candidates() {
    return candidates;
  }

  public ChangedLines changes() {
    return changes;
  }

  public Failure failure(Row row) {
    return failures.computeIfAbsent(row, unseen -> new Failure(row, candidates));
  }

  /** Whether one of these failures, or a test that passed, was sliced. */
  public boolean hasSlices(List<Row> failing) {
    return passingSliced || failing.stream().anyMatch(Hybrid::isSliced);
  }

  private static boolean isSliced(Row row) {
    return row.status() != Status.NOT_SLICED;
  }

  /** Measures every feature for these failing tests, as if no other had failed. */
  public FeatureTable measure(List<Row> failing) {
    List<Failure> chosen = failing.stream().map(this::failure).toList();
    // Most runs have one group, whose table the screen and the report each ask for.
    if (last == null || !last.failures().equals(chosen)) {
      FailureSet set = new FailureSet(chosen, candidates, changes, passing);
      last = new Measured(chosen, new FeatureTable(set, weights));
    }
    return last.table();
  }
}
