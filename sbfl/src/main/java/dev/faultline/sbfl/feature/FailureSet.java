package dev.faultline.sbfl.feature;

import dev.faultline.sbfl.formula.StackedMatrix;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The failures to rank for, with all else that a {@link Feature} may look at. */
public final class FailureSet {
  /** A feature's value for one line in one failure. */
  @FunctionalInterface
  interface Measure {
    double of(Failure failure, int line);
  }

  private final List<Failure> failures;
  private final RankedLines candidates;
  private final ChangedLines changes;
  private final StackedMatrix matrix;
  private final int[] suspects;
  private double @Nullable [] nameOverlap;

  public FailureSet(
      List<Failure> failures,
      RankedLines candidates,
      ChangedLines changes,
      StackedMatrix.Sums passing) {
    this.failures = List.copyOf(failures);
    this.candidates = candidates;
    this.changes = changes;
    matrix = new StackedMatrix(new StackedMatrix.Sums(candidates.size()), passing);
    failures.forEach(failure -> failure.addTo(matrix.failing()));
    suspects = matrix.suspects();
  }

  public StackedMatrix matrix() {
    return matrix;
  }

  RankedLines candidates() {
    return candidates;
  }

  ChangedLines changes() {
    return changes;
  }

  List<Failure> all() {
    return failures;
  }

  int size() {
    return failures.size();
  }

  int[] suspects() {
    return suspects;
  }

  /** For each line, its {@link Vocabulary#overlap} with the failures' names. */
  double[] nameOverlap() {
    if (nameOverlap == null) {
      Vocabulary words = new Vocabulary(candidates, suspects);
      nameOverlap = mean((failure, line) -> words.overlap(line, failure.name().stems()));
    }
    return nameOverlap;
  }

  /** What a guess from names and shapes is worth, now that so many failures give statistics. */
  double trustInGuesses() {
    return 1 / Math.sqrt(size());
  }

  /** A value for each line that a failure reached, and 0 for the others. */
  double[] each(IntToDoubleFunction value) {
    double[] values = new double[candidates.size()];
    for (int line : suspects) {
      values[line] = value.applyAsDouble(line);
    }
    return values;
  }

  /** For each line, the sum over the failures that reached it. */
  double[] sum(Measure measure) {
    double[] sums = new double[candidates.size()];
    for (Failure failure : failures) {
      failure.reached().forEach(line -> sums[line] += measure.of(failure, line));
    }
    return sums;
  }

  /** For each line, the mean over the failures that reached it. */
  double[] mean(Measure measure) {
    double[] sums = sum(measure);
    return each(line -> sums[line] / matrix.reached(line));
  }
}
