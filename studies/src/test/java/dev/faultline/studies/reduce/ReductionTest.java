package dev.faultline.studies.reduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.CoverageMatrix;
import dev.faultline.studies.Results;
import dev.faultline.studies.prioritize.Strategy;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.Test;

public class ReductionTest {
  private static final CoverageMatrix SUITE =
      Results.matrix("011110", "111000", "000111", "100000");

  @Test
  public void dropsATestThatLaterOnesMakeRedundant() {
    Reduction reduction = Reduction.keepingCoverage(SUITE, Strategy.ADDITIONAL);
    assertThat(reduction.tests()).containsExactly("b", "c");
    assertThat(reduction.covered()).isEqualTo(new Ratio(6, 6));
  }

  @Test
  public void aSizeTakesTheBestItFinds() {
    assertThat(Reduction.ofSize(SUITE, Strategy.ADDITIONAL, 1).tests()).containsExactly("a");
    assertThat(Reduction.ofSize(SUITE, Strategy.ADDITIONAL, 2).tests()).containsExactly("b", "c");
    assertThat(Reduction.ofSize(SUITE, Strategy.ADDITIONAL, 9).tests()).hasSize(4);
  }

  @Test
  public void aTimeTakesTheBetterOfCheapAndLargeTests() {
    CoverageMatrix timed =
        new CoverageMatrix(
            List.of(
                new CoverageMatrix.Test("large", 10, Results.bits("1111100")),
                new CoverageMatrix.Test("quick", 1, Results.bits("0000010")),
                new CoverageMatrix.Test("small", 3, Results.bits("0000001")),
                new CoverageMatrix.Test("tight", 9, Results.bits("1111000"))),
            7);
    assertThat(Reduction.within(timed, Duration.ofNanos(4)).tests())
        .containsExactly("quick", "small");
    assertThat(Reduction.within(timed, Duration.ofNanos(9)).tests()).containsExactly("tight");
    assertThat(Reduction.within(timed, Duration.ofNanos(11)).covered()).isEqualTo(new Ratio(6, 7));
  }

  @Test
  public void saysWhyNothingCanBeKept() {
    assertThatThrownBy(() -> Reduction.within(SUITE, Duration.ofSeconds(1)))
        .hasMessageContaining("no test times");
    assertThatThrownBy(() -> Reduction.keepingCoverage(Results.matrix("00"), Strategy.GENERAL))
        .hasMessageContaining("no test covers anything");
  }

  @Property(tries = 300, seed = "2")
  void keepsAllCoverageWithNoTestToSpare(
      @ForAll @Size(min = 1, max = 25) List<@IntRange(min = 1, max = 4095) Integer> rows,
      @ForAll Strategy strategy) {
    CoverageMatrix matrix =
        Results.matrix(
            rows.stream()
                .map(row -> Integer.toBinaryString(4096 + row).substring(1))
                .toArray(String[]::new));
    int[] kept = Reduction.subsetKeepingCoverage(matrix, strategy);
    int all = rows.stream().reduce(0, (a, b) -> a | b);
    assertThat(Arrays.stream(kept).map(rows::get).reduce(0, (a, b) -> a | b)).isEqualTo(all);
    for (int spared : kept) {
      assertThat(
              Arrays.stream(kept)
                  .filter(test -> test != spared)
                  .map(rows::get)
                  .reduce(0, (a, b) -> a | b))
          .isNotEqualTo(all);
    }
  }
}
