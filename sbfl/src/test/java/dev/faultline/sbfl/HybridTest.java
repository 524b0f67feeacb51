package dev.faultline.sbfl;

import static dev.faultline.sbfl.Rows.check;
import static dev.faultline.sbfl.Rows.failed;
import static dev.faultline.sbfl.Rows.passed;
import static dev.faultline.sbfl.Rows.result;
import static dev.faultline.spectra.Step.Dependence.BRANCH_NOT_TAKEN;
import static dev.faultline.spectra.Step.Dependence.CONTROL;
import static dev.faultline.spectra.Step.Dependence.DATA;
import static dev.faultline.spectra.Step.Dependence.EXCEPTION;
import static dev.faultline.spectra.Step.Dependence.RETURN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.faultline.sbfl.inference.Drawing;
import dev.faultline.sbfl.model.Weights;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.store.RecordingFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.Test;

/** In each case one ingredient alone tells the lines apart. */
public class HybridTest {
  @Test
  public void passingTestsClearALineMostWhenTheyCheckIt() {
    Result result = result(4, failed("ssss"), passed(".hrs"));
    assertThat(order(rank(result))).containsExactly(1, 2, 3, 4);
    assertThat(new Ranker(result).rankWithout("special-case").suspectOf(2).score())
        .isCloseTo(3 / Math.sqrt(3 * (3 + 2)), within(1e-9));
  }

  @Test
  public void theFailedChecksSliceOutweighsAFewPassingTests() {
    Result result = result(2, failed("ss", check(false, "rs")), passed(".s"), passed(".s"));
    assertThat(order(rank(result))).containsExactly(2, 1);
    assertThat(order(new Ranker(result).rankWithout("failed-check"))).containsExactly(1, 2);
  }

  @Test
  public void testsThatInheritALineClearItOnlyIfAFailingTestInheritsItToo() {
    Ranking ranking = rank(result(4, failed("ssii"), passed("i.i.")));
    assertThat(ranking.suspectOf(0).score()).isEqualTo(ranking.suspectOf(1).score());
    assertThat(ranking.suspectOf(2).score()).isLessThan(ranking.suspectOf(3).score());
  }

  @Test
  public void aFailureThatALineCannotExplainLowersItByTheWeight() {
    Result result = result(2, failed("ss"), failed("hs"), passed(".s"), passed(".s"));
    Ranking without = new Ranker(result).rankWithout("common-cause");
    double factor = Math.pow(2, -Weights.SHIPPED.byFeature().get("common-cause"));
    assertThat(factor).isGreaterThan(1);
    assertThat(odds(rank(result), 1, 0)).isCloseTo(factor * odds(without, 1, 0), within(1e-6));
  }

  @Test
  public void checksThatHeldInTheFailingTestClearALine() {
    assertDecides(
        "held-checks",
        result(4, failed("sss.", check(true, "sr.."), check(false, "sss."))),
        3,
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
    Ranking ranking = rank(result);
    assertThat(order(ranking)).containsExactly(3, 4, 2, 1);
    assertThat(ranking.suspects()).extracting(Suspect::rank).containsExactly(1.5, 1.5, 3.0, 4.0);
  }

  @Test
  public void aDecisionIsALongerStepThanSeveralValues() {
    List<Step> chains =
        List.of(
            step(-1, "T.java", 9),
            step(0, 1, CONTROL),
            step(0, 2, DATA),
            step(2, 3, RETURN),
            step(3, 4, BRANCH_NOT_TAKEN));
    assertDecides("distance", result(4, with(failed("ssss"), "", chains)), 2, 3, 1, 4);
  }

  @Test
  public void theGuardOfAThrowComesBeforeTheThrowAndItsMessage() {
    String trace = "p.Refusal: no\n\tat p.A$0.m0(A.java:2)\n\tat p.A$0.m1(A.java:4)";
    List<Step> chains =
        List.of(
            step(-1, "T.java", 9),
            step(0, 4, EXCEPTION),
            step(1, 2, EXCEPTION),
            step(2, 3, DATA),
            step(2, 1, CONTROL));
    Result result = result(4, with(failed("ssss"), trace, chains));
    assertThat(order(rank(result))).containsExactly(4, 1, 2, 3);
    assertThat(order(new Ranker(result).rankWithout("stack-trace"))).containsExactly(4, 2, 3, 1);
  }

  @Test
  public void theRecordingPutsTheMakerOfAValueBeforeItsCarrier() {
    Drawing run = new Drawing();
    int made = run.add(2, Operation.Kind.COMPUTE, 4, run.add(9, Operation.Kind.COPY, 2));
    run.add(9, Operation.Kind.LIBRARY_CALL, 0, run.add(1, Operation.Kind.RETURN, 4, made));
    Row test = failed("ss").with(Fact.RECORDING, RecordingFile.pack(run.recording(), ""));

    assertDecides("inference", result(2, test), 2, 1);
  }

  @Test
  public void aLineWithMoreTokensComesFirst() {
    Result result =
        Rows.withSource(
            result(4, failed("ssss")),
            "} // a long comment adds nothing at all",
            "say(\"one // \\\" token\", '\"'); /* nor this one */",
            "int sum = a + b * c;",
            "return sum;");
    assertDecides("line-size", result, 3, 2, 4, 1);
  }

  @Test
  public void aHugeLiteralIsOneTokenAndAShortSourceDoesNoHarm() {
    String literal = "s = \"" + "a\\n".repeat(30_000) + "\";";
    Result result = Rows.withSource(result(4, failed("sss.")), literal, "s = t;");
    assertThat(rank(result).suspicious(9)).extracting(Suspect::rank).containsExactly(1.0, 2.5, 2.5);
  }

  @Test
  public void withManyFailuresStatisticsOutweighTheSlice() {
    List<Row> rows = new ArrayList<>(Collections.nCopies(25, failed("rs")));
    rows.addAll(Collections.nCopies(500, passed(".s")));
    assertThat(order(Ranking.of(result(2, rows.toArray(Row[]::new)), RankingOptions.DEFAULT)))
        .containsExactly(1, 2);
  }

  @Test
  public void dStarsZeroDenominatorLeavesRoomForTheFactors() {
    Result result = result(2, failed("ss", check(true, "s."), check(false, "ss")));
    Ranking ranking = Ranking.of(result, RankingOptions.DEFAULT.with(Formula.DSTAR));
    assertThat(order(ranking)).containsExactly(2, 1);
  }

  @Test
  public void aMethodHasTheOddsOfAllItsLines() {
    Result result = result(4, failed("sss."));
    Ranking lines = rank(result);
    Ranking methods = Ranking.of(result, RankingOptions.DEFAULT.with(Level.METHOD));
    assertThat(methods.suspects()).extracting(Suspect::rank).containsExactly(1.0, 2.0);
    assertThat(methods.suspectOf(0).score())
        .isCloseTo(
            Math.hypot(lines.suspectOf(0).score(), lines.suspectOf(1).score()), within(1e-9));
  }

  private static void assertDecides(String ingredient, Result result, Integer... lines) {
    Ranking ranking = rank(result);
    assertThat(order(ranking)).containsExactly(lines);
    assertThat(ranking.suspicious(9)).allMatch(line -> line.best() == line.worst());
    assertThat(new Ranker(result).rankWithout(ingredient).suspicious(9))
        .allMatch(line -> line.best() == 1);
  }

  private static Ranking rank(Result result) {
    return Ranking.of(result, RankingOptions.DEFAULT);
  }

  private static double odds(Ranking ranking, int element, int other) {
    return ranking.suspectOf(element).score() / ranking.suspectOf(other).score();
  }

  private static Step step(int parent, int line, Step.Dependence dependence) {
    return new Step(parent, new Location("p/A.java", line), dependence, "", "", Observation.NONE);
  }

  private static List<Integer> order(Ranking ranking) {
    return ranking.suspicious(9).stream().map(line -> line.location().line()).toList();
  }

  private static Step step(int parent, String file, int line) {
    return new Step(parent, new Location(file, line), DATA, "", "", Observation.NONE);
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
        chains,
        Facts.none());
  }
}
