package dev.faultline.studies.prioritize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.Granularity;
import dev.faultline.studies.Results;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.Test;

public class StrategyTest {
  private static final CoverageMatrix SUITE =
      Results.matrix("10000000", "11111000", "11110000", "00000110", "11111100", "00000000");

  private static String order(Strategy strategy, CoverageMatrix matrix) {
    return String.join("", matrix.ids(strategy.order(matrix)));
  }

  @Test
  public void generalSortsBySize() {
    assertThat(order(Strategy.GENERAL, SUITE)).isEqualTo("ebcdaf");
  }

  @Test
  public void additionalLeavesTheRestInTheOrderOfTheirIds() {
    assertThat(order(Strategy.ADDITIONAL, SUITE)).isEqualTo("edabcf");
  }

  @Test
  public void resetsStartAfresh() {
    assertThat(order(Strategy.ADDITIONAL_WITH_RESETS, SUITE)).isEqualTo("edbcaf");
  }

  @Test
  public void partitionPrefersEvenHalves() {
    // c splits 4 x 4 pairs; then d and e split 2 x 2; then a 1 x 3; then e splits two pairs, b one.
    assertThat(order(Strategy.PARTITION, SUITE)).isEqualTo("cdaebf");
  }

  @Test
  public void anOrderKnowsWhereItIsFull() {
    PriorityOrder order = PriorityOrder.of(SUITE, Strategy.GENERAL);
    assertThat(order.covered()).containsExactly(6, 6, 6, 7, 7, 7);
    assertThat(order.fullAfter()).isEqualTo(4);
  }

  @Test
  public void slicesCannotBeOrderedWithoutSlices() {
    Result imported = Results.lines(1).test("T#t", "1").build();
    assertThatThrownBy(() -> CoverageMatrix.of(imported, Spectrum.SLICE, Granularity.LINE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no slices");
  }

  @Property(tries = 300, seed = "1")
  void theLazyGreedyAgreesWithThePlainOne(
      @ForAll @Size(min = 1, max = 20) List<@IntRange(max = 63) Integer> rows,
      @ForAll boolean partition) {
    // Columns lie 40 apart, so that rows span several words.
    CoverageMatrix matrix =
        Results.matrix(
            rows.stream()
                .map(
                    row ->
                        Integer.toBinaryString(64 + row)
                            .substring(1)
                            .replaceAll(".", "$0" + "0".repeat(partition ? 0 : 39)))
                .toArray(String[]::new));
    List<Integer> left = new ArrayList<>(IntStream.range(0, rows.size()).boxed().toList());
    List<Integer> round = new ArrayList<>();
    List<Integer> expected = new ArrayList<>();
    while (!left.isEmpty()) {
      Function<Integer, Integer> gain = test -> gain(rows, round, test, partition);
      Integer best = Collections.min(left, Comparator.comparing(test -> -gain.apply(test)));
      if (gain.apply(best) == 0 && !partition && !round.isEmpty()) {
        round.clear();
      } else {
        left.remove(best);
        round.add(best);
        expected.add(best);
      }
    }
    Strategy strategy = partition ? Strategy.PARTITION : Strategy.ADDITIONAL_WITH_RESETS;
    assertThat(Arrays.stream(strategy.order(matrix)).boxed().toList()).isEqualTo(expected);
  }

  private static int gain(List<Integer> rows, List<Integer> taken, int test, boolean partition) {
    if (!partition) {
      return Integer.bitCount(
          rows.get(test) & ~taken.stream().mapToInt(rows::get).reduce(0, (a, b) -> a | b));
    }
    int pairs = 0;
    for (int both = 0; both < 64; both++) {
      int pair = both;
      Predicate<Integer> splits = other -> Integer.bitCount(rows.get(other) & pair) == 1;
      if (Integer.bitCount(pair) == 2 && splits.test(test) && taken.stream().noneMatch(splits)) {
        pairs++;
      }
    }
    return pairs;
  }
}
