package dev.faultline.studies.compare;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Covered;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.Granularity;
import dev.faultline.studies.prioritize.Strategy;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Two matrices, compared. Without a test in common, as when one side is a suite's sum, only the
 * totals can be: the distances are then null, and causes and impacts are empty.
 *
 * @param mergedTests the test methods whose invocations were merged, because their names differ
 * @param raw over every test and element of either side
 * @param common over those of both
 */
public record Comparison(
    Granularity level,
    Total first,
    Total second,
    Overlap tests,
    List<String> mergedTests,
    Overlap elements,
    @Nullable Distances raw,
    @Nullable Distances common,
    List<Attributed> causes,
    List<Impact> impacts) {
  /**
   * A side's total coverage.
   *
   * @param coveredHereOnly common elements that the other side does not cover at all
   */
  public record Total(Spectrum spectrum, Ratio raw, Ratio common, List<String> coveredHereOnly) {}

  /** What the sides know. */
  public record Overlap(int both, List<String> firstOnly, List<String> secondOnly) {}

  /** How many cells one side alone has for a cause, and the first of them. */
  public record Attributed(
      Cause cause, long firstOnly, long secondOnly, String exampleTest, String exampleElement) {
    Attributed plus(boolean first) {
      return new Attributed(
          cause,
          firstOnly + (first ? 1 : 0),
          secondOnly + (first ? 0 : 1),
          exampleTest,
          exampleElement);
    }
  }

  public static Comparison of(Side first, Side second, Granularity level) {
    Alignment both = new Alignment(first, second, level);
    Columns columns = both.columns;
    BitSet common = columns.common();
    if (common.isEmpty()) {
      throw new InputException(
          "the two results have no "
              + level.name().toLowerCase(Locale.ROOT)
              + " in common, so they do not measure the same code.");
    }
    BitSet left = covered(first, columns.ofLeft);
    BitSet right = covered(second, columns.ofRight);
    int[] tests = both.commonTests();
    boolean comparable = tests.length > 0;
    BitSet all = new BitSet();
    all.set(0, columns.size());
    return new Comparison(
        level,
        total(first, columns.ofLeft, left, right, columns),
        total(second, columns.ofRight, right, left, columns),
        new Overlap(
            tests.length,
            ids(both, test -> test.right().isEmpty()),
            ids(both, test -> test.left().isEmpty())),
        ids(both, TestPair::merged),
        new Overlap(
            common.cardinality(),
            names(columns, columns.inLeft, common),
            names(columns, columns.inRight, common)),
        comparable
            ? Distances.of(both, IntStream.range(0, both.tests.size()).toArray(), all)
            : null,
        comparable ? Distances.of(both, tests, common) : null,
        comparable ? Attribution.of(both) : List.of(),
        comparable ? impacts(both) : List.of());
  }

  private static List<Impact> impacts(Alignment both) {
    CoverageMatrix first = both.matrix(both.leftRows, both.columns.inLeft);
    CoverageMatrix second = both.matrix(both.rightRows, both.columns.inRight);
    return Arrays.stream(Strategy.values()).map(way -> Impact.of(first, second, way)).toList();
  }

  private static BitSet covered(Side side, int[] columnOf) {
    BitSet covered = new BitSet();
    Covered.by(side.result(), side.spectrum()).stream().forEach(i -> covered.set(columnOf[i]));
    return covered;
  }

  private static Total total(Side side, int[] columnOf, BitSet own, BitSet other, Columns columns) {
    BitSet counted = new BitSet();
    ElementSet generated = side.result().structure().generated();
    IntStream.range(0, columnOf.length)
        .filter(element -> !generated.contains(element))
        .forEach(element -> counted.set(columnOf[element]));
    BitSet common = columns.common();
    common.andNot(columns.generated);
    return new Total(
        side.spectrum(),
        new Ratio(both(own, counted).cardinality(), counted.cardinality()),
        new Ratio(both(own, common).cardinality(), common.cardinality()),
        names(columns, both(own, common), other));
  }

  private static BitSet both(BitSet a, BitSet b) {
    BitSet both = (BitSet) a.clone();
    both.and(b);
    return both;
  }

  private static List<String> names(Columns columns, BitSet these, BitSet except) {
    return these.stream().filter(column -> !except.get(column)).mapToObj(columns::name).toList();
  }

  private static List<String> ids(Alignment both, Predicate<TestPair> which) {
    return both.tests.stream().filter(which).map(TestPair::id).toList();
  }
}
