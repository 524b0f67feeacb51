package dev.faultline.studies.mutation;

import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.spectra.coverage.Covered;
import dev.faultline.studies.CoverageMatrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Measures subsets of a pool. Each suite is one bit of a long, so one pass serves 64 of them. */
final class SuiteMeter {
  private final Pool pool;
  private final int[] assertions;
  private final Map<CoverageCriterion, CoverageMatrix> criteria =
      new EnumMap<>(CoverageCriterion.class);

  SuiteMeter(Pool pool) {
    this.pool = pool;
    assertions = pool.assertions();
    for (CoverageCriterion criterion : CoverageCriterion.values()) {
      criterion
          .goals(pool.result)
          .filter(goals -> !goals.all().isEmpty())
          .ifPresent(goals -> criteria.put(criterion, pool.matrix(goals)));
    }
  }

  Map<CoverageCriterion, CoverageMatrix> criteria() {
    return criteria;
  }

  Suites whole() {
    BitSet all = new BitSet();
    all.set(0, pool.size());
    return measure(List.of(all));
  }

  Suites measure(List<BitSet> suites) {
    long[][] members = new long[(suites.size() + Long.SIZE - 1) / Long.SIZE][pool.size()];
    List<Double> asserted = new ArrayList<>();
    for (int suite = 0; suite < suites.size(); suite++) {
      BitSet tests = suites.get(suite);
      double sum = 0;
      for (int test = tests.nextSetBit(0); test >= 0; test = tests.nextSetBit(test + 1)) {
        members[suite / Long.SIZE][test] |= 1L << suite;
        sum += assertions[test];
      }
      asserted.add(sum);
    }
    Map<CoverageCriterion, List<Double>> coverage = new EnumMap<>(CoverageCriterion.class);
    criteria.forEach(
        (name, matrix) -> coverage.put(name, percents(matrix, members, suites.size())));
    return new Suites(
        percents(pool.kills, members, suites.size()),
        suites.stream().map(suite -> (double) suite.cardinality()).toList(),
        Covered.hasSlices(pool.result) ? asserted : List.of(),
        coverage);
  }

  private static List<Double> percents(CoverageMatrix matrix, long[][] members, int suites) {
    int[] covered = new int[suites];
    for (int batch = 0; batch < members.length; batch++) {
      long[] coverers = new long[matrix.width()];
      for (int test = 0; test < matrix.height(); test++) {
        long suitesWithTest = members[batch][test];
        for (int column : matrix.row(test)) {
          coverers[column] |= suitesWithTest;
        }
      }
      for (long bits : coverers) {
        for (long rest = bits; rest != 0; rest &= rest - 1) {
          covered[batch * Long.SIZE + Long.numberOfTrailingZeros(rest)]++;
        }
      }
    }
    return Arrays.stream(covered).mapToObj(count -> 100.0 * count / matrix.width()).toList();
  }
}
