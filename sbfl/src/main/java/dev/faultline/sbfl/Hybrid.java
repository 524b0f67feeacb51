package dev.faultline.sbfl;

import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.Part;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Scores a line by the formula, times a factor for each other {@link Ingredient}.
 *
 * <p>A factor that comes from one failing test is a geometric mean over those that reached the
 * line. Names and sizes are only guesses, so with F failing tests their factors are raised to 1/√F.
 */
final class Hybrid {
  /** The parts of a stored result that the hybrid reads. Any other may be empty. */
  static final Set<Part> NEEDS =
      Set.of(Part.SLICES, Part.FAILED_CRITERIA, Part.CHAINS, Part.SOURCES);

  private static final double IN_SLICE = 2;
  private static final double NAMED = 2;
  private static final double WORDING = 0.1;
  private static final double WHOLE_METHOD = 0.5;

  /** Stands in for a line whose source is missing. */
  private static final int USUAL_TOKENS = 6;

  private final int lines;
  private final Code code;
  private final Stacked stacked;
  private final Map<Ingredient, double[]> logFactors = new EnumMap<>(Ingredient.class);

  /** Gathers the evidence, once for all formulas. */
  Hybrid(Result result) {
    lines = result.elements().size();
    code = new Code(result);
    stacked = new Stacked(lines);
    for (Ingredient ingredient : Ingredient.values()) {
      logFactors.put(ingredient, new double[lines]);
    }
    for (Row row : result.rows()) {
      if (row.failed()) {
        Failure failure = new Failure(row, code);
        stacked.addFailing(row, failure.slice());
        failure.reached().forEach(line -> weigh(failure, line));
      } else if (row.outcome() == Outcome.PASSED) {
        stacked.addPassing(row);
      }
    }
    for (int line : stacked.suspects()) {
      logFactors.values().forEach(sums -> sums[line] /= stacked.reached(line));
      weigh(line);
    }
  }

  private void weigh(Failure failure, int line) {
    Chains.Chain chain = failure.chainTo(line);
    boolean sliced = failure.slice().lines().contains(line);
    multiply(Ingredient.FAILED_CHECK, line, IN_SLICE, sliced ? 1 : 0);
    multiply(Ingredient.HELD_CHECKS, line, 1 + failure.heldChecks(line), -0.5);
    multiply(Ingredient.DISTANCE, line, 1 + chain.length(), -0.75);
    multiply(Ingredient.STACK_TRACE, line, 1 + chain.frames(), 1);
    multiply(Ingredient.STACK_TRACE, line, WORDING, chain.wording() ? 1 : 0);
    multiply(Ingredient.TEST_NAME, line, NAMED, failure.name().matches(code.element(line)));
  }

  private void weigh(int line) {
    double trust = 1 / Math.sqrt(stacked.failingTests());
    int tokens = code.hasText(line) ? code.tokens(line).size() : USUAL_TOKENS;
    logs(Ingredient.TEST_NAME)[line] *= trust;
    multiply(Ingredient.LINE_SIZE, line, 1 + tokens, trust / 2);
    multiply(Ingredient.METHOD_SIZE, line, WHOLE_METHOD, code.isWholeMethod(line) ? trust : 0);
    multiply(Ingredient.COMMON_CAUSE, line, 1 + stacked.unexplained(line), -1);
  }

  private void multiply(Ingredient ingredient, int line, double base, double exponent) {
    if (base != 1 && exponent != 0) {
      logs(ingredient)[line] += Math.log(base) * exponent;
    }
  }

  /** One score for each element, in their order. */
  List<Score> scoreLines(RankingOptions options) {
    return scoreLines(options, EnumSet.allOf(Ingredient.class));
  }

  List<Score> scoreLines(RankingOptions options, Set<Ingredient> ingredients) {
    int[] suspects = stacked.suspects();
    double[] logs = new double[lines];
    for (Ingredient ingredient : ingredients) {
      double[] factor = logs(ingredient);
      for (int line : suspects) {
        logs[line] += factor[line];
      }
    }
    double highest = Arrays.stream(suspects).mapToDouble(line -> logs[line]).max().orElse(0);
    double[] values = new double[lines];
    for (int line : suspects) {
      double spectra = ingredients.contains(Ingredient.SPECTRA) ? formula(options, line) : 1;
      // Fewer digits, so that the order in which logarithms were added splits no tie.
      values[line] = spectra * (float) Math.exp(logs[line] - highest);
    }
    return IntStream.range(0, lines)
        .mapToObj(line -> new Score(values[line], stacked.shown(line)))
        .toList();
  }

  private double formula(RankingOptions options, int line) {
    Tally tally = stacked.tally(line);
    double score = options.score(tally);
    // Factors cannot order infinities, so DStar's zero denominator counts as one half.
    return Double.isFinite(score)
        ? score
        : 2 * options.score(new Tally(tally.ef(), 1, tally.nf(), tally.np()));
  }

  private double[] logs(Ingredient ingredient) {
    return Objects.requireNonNull(logFactors.get(ingredient));
  }
}
