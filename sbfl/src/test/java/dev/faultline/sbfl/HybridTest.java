package dev.faultline.sbfl;

import static dev.faultline.sbfl.Rows.check;
import static dev.faultline.sbfl.Rows.failed;
import static dev.faultline.sbfl.Rows.passed;
import static dev.faultline.sbfl.Rows.result;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.Test;

/** In each case one ingredient alone tells the lines apart. */
public class HybridTest {
  @Test
  public void passingTestsClearALineMostWhenTheyCheckIt() {
    Result result = result(4, failed("ssss"), passed("srh."));
    assertDecides(Ingredient.SPECTRA, result, 4, 3, 2, 1);
    assertThat(Ranking.of(result, RankingOptions.DEFAULT).suspectOf(1).score())
        .isCloseTo(3 / Math.sqrt(3 * (3 + 2)), within(1e-9));
  }

  @Test
  public void theFailedChecksSliceOutweighsAFewPassingTests() {
    Result result = result(2, failed("ss", check(false, "rs")), passed(".s"), passed(".s"));
    assertThat(order(Ranking.of(result, RankingOptions.DEFAULT))).containsExactly(2, 1);
    assertThat(order(new Ranker(result).rankWithout(Ingredient.FAILED_CHECK)))
        .containsExactly(1, 2);
  }

  @Test
  public void checksThatHeldInTheFailingTestClearALine() {
    assertDecides(
        Ingredient.HELD_CHECKS,
        result(2, failed("ss", check(true, "s."), check(false, "ss"))),
        2,
        1);
  }

  @Test
  public void nearerLinesComeFirstAndTestCodeAddsNoDistance() {
    List<Step> chains =
        List.of(
            step(-1, "T.java", 9),
            step(0, "p/A.java", 3),
            step(0, "T.java", 8),
            step(2, "T.java", 7),
            step(1, "p/A.java", 2),
            step(3, "p/A.java", 4));
    Result result = result(4, with(failed("ssss"), "", chains));
    Ranking ranking = Ranking.of(result, RankingOptions.DEFAULT);
    assertThat(order(ranking)).containsExactly(3, 4, 2, 1);
    assertThat(ranking.suspects()).extracting(Suspect::rank).containsExactly(1.5, 1.5, 3.0, 4.0);
  }

  @Test
  public void theTopOfTheStackTraceComesFirst() {
    String trace =
        String.join(
            "\r\n",
            "java.lang.IllegalStateException: at p.A.m0(A.java:1)",
            "\tat java.base/java.util.Objects.requireNonNull(Objects.java:209)",
            "\tat app//p.A$0.lambda$m1$0(A.java:4)",
            "\tat q.A.m0(A.java:1)",
            "\tat p.A$0.<init>(A.java:2)",
            "\tat p.A$0.m1(A.java:3)",
            "\tat T.test(Unknown Source)");
    assertDecides(
        Ingredient.STACK_TRACE, result(4, with(failed("ssss"), trace, List.of())), 4, 2, 3, 1);
  }

  @Test
  public void aOneLineMethodComesLast() {
    Result result = result(4, failed("s.ss"));
    assertThat(order(Ranking.of(result, RankingOptions.DEFAULT))).containsExactly(3, 4, 1);
    assertThat(order(new Ranker(result).rankWithout(Ingredient.METHOD_SIZE)))
        .containsExactly(1, 3, 4);
  }

  @Test
  public void withManyFailuresStatisticsOutweighTheSlice() {
    List<Row> rows = new ArrayList<>(Collections.nCopies(25, failed("sr")));
    rows.addAll(Collections.nCopies(500, passed("s.")));
    assertThat(order(Ranking.of(result(2, rows.toArray(Row[]::new)), RankingOptions.DEFAULT)))
        .containsExactly(2, 1);
  }

  @Test
  public void dStarsZeroDenominatorLeavesRoomForTheFactors() {
    Result result = result(2, failed("ss", check(true, "s."), check(false, "ss")));
    Ranking ranking = Ranking.of(result, RankingOptions.DEFAULT.with(Formula.DSTAR));
    assertThat(order(ranking)).containsExactly(2, 1);
  }

  private static void assertDecides(Ingredient ingredient, Result result, Integer... lines) {
    Ranking ranking = Ranking.of(result, RankingOptions.DEFAULT);
    assertThat(order(ranking)).containsExactly(lines);
    assertThat(ranking.suspects()).allMatch(line -> line.best() == line.worst());
    assertThat(new Ranker(result).rankWithout(ingredient).suspects())
        .allMatch(line -> line.best() == 1);
  }

  private static List<Integer> order(Ranking ranking) {
    return ranking.suspicious(9).stream().map(line -> line.location().line()).toList();
  }

  private static Step step(int parent, String file, int line) {
    return new Step(parent, new Location(file, line), Step.Dependence.DATA, "", "");
  }

  private static Row with(Row row, String failure, List<Step> chains) {
    return new Row(
        row.id(),
        row.outcome(),
        row.status(),
        row.reason(),
        row.nanos(),
        failure,
        row.hit(),
        row.counts(),
        row.slice(),
        row.criteria(),
        chains);
  }
}
