package dev.faultline.sbfl.model;

import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Tally;
import dev.faultline.sbfl.feature.FailureSet;
import dev.faultline.sbfl.feature.Feature;
import dev.faultline.sbfl.feature.Features;
import dev.faultline.sbfl.feature.Precedence;
import dev.faultline.sbfl.formula.Score;
import dev.faultline.sbfl.formula.StackedMatrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every feature's value for every line, and the scores that the weights make of them. */
public final class FeatureTable {
  /** The name of the formula's part in a score. */
  private static final String SPECTRA = "spectra";

  /** The ingredient that goes by what changed since a revision. */
  private static final String CHANGED = "changed";

  /**
   * What a score is made of: the formula, whose value is its binary logarithm, and the features.
   */
  public static final List<String> NAMES =
      Stream.concat(Stream.of(SPECTRA), Features.ALL.stream().map(Feature::name)).toList();

  /** What an ablation can leave out: the formula, or the features whose names start alike. */
  public static final List<String> INGREDIENTS =
      NAMES.stream().map(FeatureTable::ingredient).distinct().toList();

  /** A line's odds of being the fault are its score to this power. Training finds 2 to 2.3. */
  public static final int SHARPNESS = 2;

  /** A factor within a fifth of the usual one explains nothing. In powers of two. */
  private static final double NOTABLE = 0.25;

  @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
  private record Column(Feature feature, double weight, double[] values) {}

  private final FailureSet failures;
  private final StackedMatrix matrix;
  private final int[] suspects;
  private final List<Column> columns;
  private final Calibration calibration;

  FeatureTable(FailureSet failures, Weights weights) {
    calibration = weights.calibration();
    this.failures = failures;
    matrix = failures.matrix();
    suspects = failures.suspects();
    columns =
        Features.ALL.stream()
            .map(feature -> new Column(feature, weights.of(feature), feature.measure(failures)))
            .toList();
  }

  /** The lines that a failing test ran or inherited. All others score zero. */
  public int[] suspects() {
    return suspects.clone();
  }

  /** A suspect's values, in the order of {@link #NAMES}. */
  public float[] values(RankingOptions options, int line) {
    float[] values = new float[NAMES.size()];
    values[0] = (float) logFormula(options, line);
    for (int i = 1; i < values.length; i++) {
      values[i] = (float) failures.valueAt(columns.get(i - 1).values(), line);
    }
    return values;
  }

  /** The score of each of some lines, without these {@link #INGREDIENTS}. */
  public List<Score> scores(RankingOptions options, Set<String> without, IntStream lines) {
    double[] exponents = new double[suspects.length];
    for (Column column : columns) {
      if (!without.contains(ingredient(column.feature().name()))) {
        Arrays.setAll(exponents, i -> exponents[i] + column.weight() * column.values()[i]);
      }
    }
    double highest = Arrays.stream(exponents).max().orElse(0);
    IntToDoubleFunction score =
        line -> {
          double spectra = without.contains(SPECTRA) ? 1 : formula(options, line);
          // Fewer digits, so that the order in which exponents were added splits no tie.
          return spectra * (float) Math.pow(2, failures.valueAt(exponents, line) - highest);
        };
    IntToDoubleFunction ordered =
        without.contains(CHANGED) ? score : new Precedence(failures).applyTo(score);
    return lines
        .mapToObj(
            line ->
                new Score(matrix.reached(line) > 0 ? ordered.applyAsDouble(line) : 0, counts(line)))
        .toList();
  }

  /**
   * For each of some scores, the highest first, the chance that the fault is in its line or an
   * earlier one. None where a change counts, since the faults that were measured had no history.
   */
  public List<Double> chances(List<Double> scores) {
    if (columns.stream()
        .filter(column -> ingredient(column.feature().name()).equals(CHANGED))
        .anyMatch(column -> Arrays.stream(column.values()).anyMatch(value -> value > 0))) {
      return List.of();
    }
    double[] odds = scores.stream().mapToDouble(score -> Math.pow(score, SHARPNESS)).toArray();
    Arrays.parallelPrefix(odds, Double::sum);
    return Arrays.stream(odds)
        .mapToObj(sum -> calibration.chance(sum / odds[odds.length - 1]))
        .toList();
  }

  /** The counts that are shown beside a line's score. */
  public Tally counts(int line) {
    return matrix.shown(line);
  }

  /** What raised a line, the most first, and then what lowered it. */
  public List<Contribution> evidence(RankingOptions options, int line) {
    if (matrix.reached(line) == 0) {
      return List.of();
    }
    List<Contribution> found = new ArrayList<>();
    double spectra = aboveMean(line, other -> logFormula(options, other));
    String words =
        spectra > 0
            ? "failing tests use it more, and passing tests less, than other lines"
            : "passing tests use it more, or failing tests less, than other lines";
    add(found, SPECTRA, spectra, words);
    for (Column column : columns) {
      Feature feature = column.feature();
      double[] values = column.values();
      double usual = feature.low().isEmpty() ? 0 : Arrays.stream(values).average().orElse(0);
      double above = failures.valueAt(values, line) - usual;
      add(
          found,
          feature.name(),
          above * column.weight(),
          above > 0 ? feature.high() : feature.low());
    }
    found.sort(Comparator.comparingDouble(Contribution::factor).reversed());
    return found;
  }

  private static void add(List<Contribution> found, String name, double exponent, String words) {
    if (Double.isFinite(exponent) && Math.abs(exponent) >= NOTABLE && !words.isEmpty()) {
      found.add(new Contribution(name, Math.pow(2, exponent), words));
    }
  }

  private double aboveMean(int line, IntToDoubleFunction value) {
    return value.applyAsDouble(line)
        - Arrays.stream(suspects).mapToDouble(value).average().orElse(0);
  }

  private double logFormula(RankingOptions options, int line) {
    return Math.log(formula(options, line)) / Math.log(2);
  }

  private double formula(RankingOptions options, int line) {
    Tally tally = matrix.tally(line);
    double score = options.score(tally);
    // Factors cannot order infinities, so DStar's zero denominator counts as one half.
    return Double.isFinite(score)
        ? score
        : 2 * options.score(new Tally(tally.ef(), 1, tally.nf(), tally.np()));
  }

  /** The one of the {@link #INGREDIENTS} that holds one of the {@link #NAMES}. */
  public static String ingredient(String name) {
    return name.split("\\.", 2)[0];
  }
}
