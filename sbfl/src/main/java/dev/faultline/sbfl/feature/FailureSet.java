package dev.faultline.sbfl.feature;

import dev.faultline.sbfl.formula.StackedMatrix;
import dev.faultline.spectra.ElementSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The failures to rank for, with all else that a {@link Feature} may look at. */
public final class FailureSet {
  /** A feature's value for one line in one failure. */
  @FunctionalInterface
  interface Measure {
    double of(Failure failure, int line);
  }

  /** More recordings of one fault say little more, and a large one takes a second to open. */
  private static final int RECORDINGS = 3;

  private static final int BYTES_OF_RECORDINGS = 600_000;

  private final List<Failure> failures;
  private final RankedLines candidates;
  private final ChangedLines changes;
  private final StackedMatrix matrix;
  private final int[] suspects;
  private final int[] reachedBy;
  private double @Nullable [] nameOverlap;

  public FailureSet(
      List<Failure> failures,
      RankedLines candidates,
      ChangedLines changes,
      StackedMatrix.Sums passing) {
    this.failures = List.copyOf(failures);
    this.candidates = candidates;
    this.changes = changes;
    suspects = ElementSet.unionOf(failures.stream().map(Failure::reached)).toArray();
    matrix = new StackedMatrix(new StackedMatrix.Sums(suspects.length, this::positionOf), passing);
    failures.forEach(failure -> failure.addTo(matrix.failing()));
    reachedBy = Arrays.stream(suspects).map(matrix::reached).toArray();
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

  /** The lines that a failure reached, in order. Arrays of values have an entry for each. */
  public int[] suspects() {
    return suspects;
  }

  /** For each suspect, its {@link Vocabulary#overlap} with the failures' names. */
  double[] nameOverlap() {
    if (nameOverlap == null) {
      Vocabulary words = new Vocabulary(candidates, suspects);
      nameOverlap = mean((failure, line) -> words.overlap(line, failure.name()));
    }
    return nameOverlap;
  }

  /** The failures with the smallest recordings. The first is taken whatever its size. */
  List<Failure> toInferFrom() {
    ToIntFunction<Failure> size = failure -> failure.row().recording().bytes().remaining();
    List<Failure> recorded =
        failures.stream()
            .filter(failure -> failure.row().recording().exists())
            .sorted(Comparator.comparingInt(size))
            .toList();
    List<Failure> chosen = new ArrayList<>();
    long bytes = 0;
    for (Failure failure : recorded) {
      bytes += size.applyAsInt(failure);
      if (chosen.isEmpty() || (chosen.size() < RECORDINGS && bytes <= BYTES_OF_RECORDINGS)) {
        chosen.add(failure);
      }
    }
    return chosen;
  }

  /** What a guess from a line's shape is worth, now that so many failures give statistics. */
  double trustInGuesses() {
    return 1 / Math.sqrt(size());
  }

  /** Where a line stands among the suspects; negative if it is none. */
  int positionOf(int line) {
    return Arrays.binarySearch(suspects, line);
  }

  /** A line's entry among values for the suspects; 0 if it is no suspect. */
  public double valueAt(double[] values, int line) {
    int position = positionOf(line);
    return position < 0 ? 0 : values[position];
  }

  /** A value for each suspect, from its line. */
  double[] each(IntToDoubleFunction value) {
    return Arrays.stream(suspects).mapToDouble(value).toArray();
  }

  /** For each suspect, the sum over the failures that reached it. */
  double[] sum(Measure measure) {
    double[] sums = new double[suspects.length];
    for (Failure failure : failures) {
      failure.reached().forEach(line -> sums[positionOf(line)] += measure.of(failure, line));
    }
    return sums;
  }

  /** For each suspect, the mean over the failures that reached it. */
  double[] mean(Measure measure) {
    double[] means = sum(measure);
    Arrays.setAll(means, i -> means[i] / reachedBy[i]);
    return means;
  }
}
