package dev.faultline.sbfl;

import static dev.faultline.sbfl.RankingOptions.DEFAULT;
import static dev.faultline.sbfl.Rows.check;
import static dev.faultline.sbfl.Rows.failed;
import static dev.faultline.sbfl.Rows.passed;
import static dev.faultline.sbfl.Rows.result;
import static dev.faultline.sbfl.Rows.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.faultline.sbfl.accuracy.RankChange;
import dev.faultline.sbfl.accuracy.SliceRatio;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Status;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.Test;

public class RankingTest {
  private static final RankingOptions HIT = DEFAULT.with(Evidence.HIT);
  private static final RankingOptions SLICE = DEFAULT.with(Evidence.SLICE);

  @Test
  public void eachSpectrumCountsItsOwnSet() {
    Result result = result(4, failed("srhi"), passed("hs.."));

    assertThat(byLine(result, HIT))
        .extracting(line -> line.tally().ef())
        .containsExactly(1L, 1L, 1L, 0L);
    assertThat(byLine(result, SLICE.with(Formula.BARINEL)))
        .extracting(Suspect::score)
        .containsExactly(1.0, 0.0, 0.0, 0.0);
    assertThat(byLine(result, DEFAULT.with(Evidence.RELEVANT).with(Formula.BARINEL)))
        .extracting(Suspect::score)
        .containsExactly(1.0, 0.5, 0.0, 0.0);
  }

  @Test
  public void tiedLinesShareTheirRanksAndComeInSourceOrder() {
    assertThat(Ranking.of(result(5, failed(".hhhh"), passed(".hh.h")), HIT).suspects())
        .extracting(line -> line.location().line(), Suspect::best, Suspect::worst, Suspect::rank)
        .containsExactly(
            tuple(4, 1, 1, 1.0),
            tuple(2, 2, 4, 3.0),
            tuple(3, 2, 4, 3.0),
            tuple(5, 2, 4, 3.0),
            tuple(1, 5, 5, 5.0));
  }

  @Test
  public void aSkippedTestIsNoRowButAnEmptyOneIs() {
    Result result =
        result(
            1, failed("h"), failed("."), passed("."), row(Outcome.SKIPPED, Status.COMPLETE, "h"));
    assertThat(byLine(result, HIT).get(0).tally()).isEqualTo(new Tally(1, 0, 1, 1));
  }

  @Test
  public void aRowThatWasNotSlicedStillCountsAsPassingWithout() {
    Result result = result(2, failed("s."), row(Outcome.PASSED, Status.NOT_SLICED, ".h"));
    assertThat(byLine(result, SLICE).get(0).tally()).isEqualTo(new Tally(1, 0, 0, 1));
  }

  @Test
  public void theCountSpectrumSumsExecutions() {
    Result result = result(2, failed("52"), failed("1."), passed("37"), passed(".."));
    RankingOptions count = DEFAULT.with(Evidence.COUNT);

    assertThat(byLine(result, count))
        .extracting(Suspect::tally)
        .containsExactly(new Tally(6, 3, 0, 1), new Tally(2, 7, 1, 1));
    assertThat(byLine(result, count.with(Level.METHOD)).get(0).tally())
        .isEqualTo(new Tally(6, 7, 0, 1));
  }

  @Test
  public void aRowHoldsAMethodOrAClassOnce() {
    Result result = result(6, failed("hh...h"), passed(".hh..."), passed("...h.."));

    assertThat(Ranking.of(result, HIT.with(Level.METHOD)).suspects())
        .extracting(method -> method.name(Level.METHOD), Suspect::tally)
        .containsExactly(
            tuple("p.A$1#m2(int)", new Tally(1, 0, 0, 2)),
            tuple("p.A$0#m0(int)", new Tally(1, 1, 0, 1)),
            tuple("p.A$0#m1(int)", new Tally(0, 2, 1, 0)));
    assertThat(Ranking.of(result, HIT.with(Level.CLASS)).suspects())
        .extracting(type -> type.name(Level.CLASS), Suspect::tally)
        .containsExactly(
            tuple("p.A$1", new Tally(1, 0, 0, 2)), tuple("p.A$0", new Tally(1, 2, 0, 0)));
  }

  @Test
  public void anAssertionThatHeldInAFailingTestIsAPassingRow() {
    Result result = result(2, failed("ss", check(true, "s."), check(false, "ss")), passed(".."));
    assertThat(byLine(result, SLICE.with(RowUnit.ASSERTION)))
        .extracting(Suspect::tally)
        .containsExactly(new Tally(1, 1, 0, 1), new Tally(1, 0, 0, 2));
  }

  @Test
  public void aFailureThatNoAssertionExplainsStaysAFailingRow() {
    Result result = result(1, failed("s", check(true, "s")));
    assertThat(byLine(result, SLICE.with(RowUnit.ASSERTION)).get(0).tally())
        .isEqualTo(new Tally(1, 1, 0, 0));
  }

  @Test
  public void theHybridPlacesEveryLineThatAFailingTestRanOrInherited() {
    Result result = result(5, failed("srhi."), passed("sssis"), passed("s...."));
    for (Formula formula : Formula.values()) {
      assertThat(Ranking.of(result, DEFAULT.with(formula)).suspicious(9))
          .extracting(line -> line.location().line())
          .containsExactlyInAnyOrder(1, 2, 3, 4);
    }
  }

  @Test
  public void withoutSlicesTheHybridIsTheHitRankingAndSliceIsRefused() {
    Result result =
        result(
            2,
            row(Outcome.FAILED, Status.NOT_SLICED, "hh"),
            row(Outcome.PASSED, Status.NOT_SLICED, "h."));

    assertThat(byLine(result, DEFAULT)).isEqualTo(byLine(result, HIT));
    assertThatThrownBy(() -> Ranking.of(result, SLICE))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("no slices", "--spectrum hit");
  }

  @Test
  public void theSliceRatioIsTheMeanOverSlicedTestsThatHitAnything() {
    Result result =
        result(
            4,
            failed("shhh"),
            passed("sssh"),
            passed("...."),
            row(Outcome.PASSED, Status.NOT_SLICED, "hhhh"));
    assertThat(SliceRatio.of(result)).hasValue(0.5);
    assertThat(SliceRatio.of(result(1, passed(".")))).isEmpty();
  }

  @Test
  public void hitAndSliceRanksStandSideBySide() {
    assertThat(RankChange.of(result(2, failed("hs")), DEFAULT))
        .extracting(
            change -> change.hit().location().line(),
            change -> change.hit().rank(),
            change -> change.slice().rank())
        .containsExactly(tuple(2, 1.5, 1.0), tuple(1, 1.5, 2.0));
  }

  private static List<Suspect> byLine(Result result, RankingOptions options) {
    return IntStream.range(0, result.elements().size())
        .mapToObj(Ranking.of(result, options)::suspectOf)
        .toList();
  }
}
