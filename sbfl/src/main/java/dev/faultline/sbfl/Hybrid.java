package dev.faultline.sbfl;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.store.Part;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Scores a line by the formula, times factors for how it took part in the failures.
 *
 * <p>The formula sees the slice, relevant and hit matrices stacked, so a test counts three times
 * for a line in its slice and once for a line that it merely ran. Each factor is a geometric mean
 * over the failing tests that reached the line. With F failing tests the factors' product is raised
 * to 1/√F: one failure says little through statistics, and many say a lot.
 */
final class Hybrid {
  /** The parts of a stored result that the hybrid reads. Any other may be empty. */
  static final Set<Part> NEEDS = Set.of(Part.SLICES, Part.FAILED_CRITERIA, Part.CHAINS);

  private static final int MATRICES = 3;

  /** The factor for a line in the failed check's slice. */
  private static final double IN_SLICE = 20;

  /** The factor for the top of the stack trace. */
  private static final double TOP_FRAME = 3;

  private final Column sliced;
  private final Column relevant;
  private final Column reached;
  private final Map<Ingredient, double[]> logFactors = new EnumMap<>(Ingredient.class);
  private int failing;
  private int passing;

  /** How many failing and how many passing tests hold each line. */
  private static final class Column {
    final int[] failing;
    final int[] passing;

    Column(int lines) {
      failing = new int[lines];
      passing = new int[lines];
    }

    void add(Row row, ElementSet lines) {
      int[] sums = row.failed() ? failing : passing;
      lines.forEach(line -> sums[line]++);
    }
  }

  /** Gathers the evidence, once for all formulas. */
  Hybrid(Result result) {
    int lines = result.elements().size();
    sliced = new Column(lines);
    relevant = new Column(lines);
    reached = new Column(lines);
    for (Ingredient ingredient : Ingredient.values()) {
      logFactors.put(ingredient, new double[lines]);
    }
    Map<Location, Integer> indices = new HashMap<>();
    for (int line = 0; line < lines; line++) {
      indices.put(result.elements().get(line).location(), line);
    }
    for (Row row : result.rows()) {
      ElementSet all = row.hit().union(row.slice().inherited());
      if (row.failed()) {
        Failure failure = new Failure(row, indices);
        count(row, failure.slice(), all);
        all.forEach(line -> weigh(failure, line));
        failing++;
      } else if (row.outcome() == Outcome.PASSED) {
        count(row, row.slice(), all);
        passing++;
      }
    }
    for (double[] sums : logFactors.values()) {
      Arrays.setAll(sums, line -> sums[line] / Math.max(1, reached.failing[line]));
    }
    weighMethods(result);
  }

  private void count(Row row, Slice slice, ElementSet all) {
    sliced.add(row, slice.lines());
    relevant.add(row, slice.relevant().union(slice.inherited()));
    reached.add(row, all);
  }

  private void weigh(Failure failure, int line) {
    if (failure.slice().lines().contains(line)) {
      logs(Ingredient.FAILED_CHECK)[line] += Math.log(IN_SLICE);
    }
    logs(Ingredient.HELD_CHECKS)[line] -= Math.log(1.0 + failure.heldChecks(line)) / 2;
    logs(Ingredient.DISTANCE)[line] -= Math.log(failure.distance(line)) / 2;
    logs(Ingredient.STACK_TRACE)[line] += Math.log(TOP_FRAME) * failure.stackHeight(line);
  }

  /** Accessors and one-line delegates lie on most chains, and are seldom wrong. */
  private void weighMethods(Result result) {
    Map<Method, Integer> sizes = new HashMap<>();
    int[] suspects = suspects();
    for (int line : suspects) {
      sizes.merge(result.elements().get(line).method(), 1, Integer::sum);
    }
    for (int line : suspects) {
      int size = sizes.getOrDefault(result.elements().get(line).method(), 1);
      logs(Ingredient.METHOD_SIZE)[line] = Math.log(size) / 2;
    }
  }

  /** One score for each element, in their order. */
  List<Score> scoreLines(RankingOptions options) {
    return scoreLines(options, EnumSet.allOf(Ingredient.class));
  }

  List<Score> scoreLines(RankingOptions options, Set<Ingredient> ingredients) {
    int[] suspects = suspects();
    double[] logs = new double[reached.failing.length];
    for (Ingredient ingredient : ingredients) {
      double[] factor = logs(ingredient);
      for (int line : suspects) {
        logs[line] += factor[line] / Math.sqrt(failing);
      }
    }
    double highest = Arrays.stream(suspects).mapToDouble(line -> logs[line]).max().orElse(0);
    double[] values = new double[logs.length];
    for (int line : suspects) {
      double spectra = ingredients.contains(Ingredient.SPECTRA) ? formula(options, line) : 1;
      // Fewer digits, so that the order in which logarithms were added splits no tie.
      values[line] = spectra * (float) Math.exp(logs[line] - highest);
    }
    return IntStream.range(0, values.length)
        .mapToObj(line -> new Score(values[line], shown(line)))
        .toList();
  }

  private double formula(RankingOptions options, int line) {
    long ef = (long) sliced.failing[line] + relevant.failing[line] + reached.failing[line];
    long ep = (long) sliced.passing[line] + relevant.passing[line] + reached.passing[line];
    long nf = (long) MATRICES * failing - ef;
    long np = (long) MATRICES * passing - ep;
    double score = options.score(new Tally(ef, ep, nf, np));
    // Factors cannot order infinities, so DStar's zero denominator counts as one half.
    return Double.isFinite(score) ? score : 2 * options.score(new Tally(ef, 1, nf, np));
  }

  /** The counts of the slice matrix for a line in a failed check's slice, and else of coverage. */
  private Tally shown(int line) {
    Column column = sliced.failing[line] > 0 ? sliced : reached;
    int ef = column.failing[line];
    int ep = column.passing[line];
    return new Tally(ef, ep, failing - ef, passing - ep);
  }

  private int[] suspects() {
    return IntStream.range(0, reached.failing.length)
        .filter(line -> reached.failing[line] > 0)
        .toArray();
  }

  private double[] logs(Ingredient ingredient) {
    return Objects.requireNonNull(logFactors.get(ingredient));
  }
}
