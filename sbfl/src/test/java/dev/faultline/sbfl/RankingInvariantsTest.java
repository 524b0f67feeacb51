package dev.faultline.sbfl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RankingInvariantsTest {
  private static final int LINES = 9;

  @Property(tries = 300, seed = "1", edgeCases = EdgeCasesMode.NONE)
  void ranksFollowFromScores(
      @ForAll("results") Result result,
      @ForAll Evidence evidence,
      @ForAll Formula formula,
      @ForAll Level level) {
    List<Suspect> suspects =
        Ranking.of(result, RankingOptions.DEFAULT.with(evidence).with(formula).with(level))
            .suspects();

    assertThat(suspects).isSortedAccordingTo((a, b) -> Double.compare(b.score(), a.score()));
    for (Suspect suspect : suspects) {
      assertThat(suspect.score()).isNotNaN().isNotNegative();
      assertThat(suspect.best())
          .isEqualTo(
              1 + suspects.stream().filter(other -> other.score() > suspect.score()).count());
      assertThat(suspect.worst())
          .isEqualTo(suspects.stream().filter(other -> other.score() >= suspect.score()).count());
    }
  }

  @Provide
  Arbitrary<Result> results() {
    return Arbitraries.strings()
        .withChars(".hrsi5")
        .ofLength(LINES)
        .list()
        .ofMinSize(1)
        .ofMaxSize(8)
        .map(
            rows ->
                Rows.result(
                    LINES,
                    IntStream.range(0, rows.size())
                        .mapToObj(
                            i -> i % 3 == 1 ? Rows.failed(rows.get(i)) : Rows.passed(rows.get(i)))
                        .toArray(Row[]::new)));
  }
}
