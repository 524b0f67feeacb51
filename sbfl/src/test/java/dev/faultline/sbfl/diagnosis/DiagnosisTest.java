package dev.faultline.sbfl.diagnosis;

import static dev.faultline.sbfl.Rows.failed;
import static dev.faultline.sbfl.Rows.passed;
import static dev.faultline.sbfl.Rows.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Rows;
import dev.faultline.sbfl.Suspect;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.FailureVerdict.Kind;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.Test;

public class DiagnosisTest {
  @Test
  public void failuresWithNothingInCommonAreRankedApart() {
    Diagnosis diagnosis = Diagnosis.of(result(4, failed("ss.."), failed("..sh"), failed("sh..")));

    assertThat(ids(diagnosis)).containsExactly(List.of("T#ss..", "T#sh.."), List.of("T#..sh"));
    assertThat(diagnosis.groups())
        .extracting(group -> group.suspects().get(0).location().line())
        .containsExactly(1, 3);
  }

  @Test
  public void aLineOnWhichEveryTestDependsJoinsNothing() {
    List<Row> rows = new ArrayList<>(copies(10, passed("s..s")));
    rows.addAll(copies(2, failed("ss..")));
    rows.addAll(copies(1, failed("s.s.")));

    assertThat(ids(Diagnosis.of(result(4, rows.toArray(Row[]::new)))))
        .extracting(List::size)
        .containsExactly(2, 1);
  }

  @Test
  public void aLineOnWhichFewOthersDependJoinsFailuresThatDifferOtherwise() {
    List<Row> rows = new ArrayList<>(copies(10, passed("...s")));
    rows.addAll(List.of(passed("s..s"), failed("ss.."), failed("s.s.")));

    assertThat(Diagnosis.of(result(4, rows.toArray(Row[]::new))).groups()).hasSize(1);
  }

  @Test
  public void verdictsSplitGroupsAndRealOnesComeFirst() {
    Location state = new Location("p/A.java", 2);
    Row polluted =
        failed("ssh.")
            .with(Fact.VERDICT, new FailureVerdict(Kind.ORDER_DEPENDENT, "", "T#before", state));
    Result result =
        result(
            4,
            judged("ss..", Kind.FLAKY),
            polluted,
            judged("ss.h", Kind.TRACING),
            judged("sshh", Kind.REAL));

    assertThat(Diagnosis.of(result).groups())
        .extracting(group -> group.verdict().kind().label() + " " + group.verdict().polluter())
        .containsExactly("real ", "order-dependent T#before", "flaky ", "tracing ");
    assertThat(Diagnosis.of(result).groups().get(1).suspects().get(1).suspect().rank())
        .isEqualTo(2);
    assertThat(Diagnosis.of(result).groups().get(1).suspects().get(0).location()).isEqualTo(state);
  }

  @Test
  public void onlyRealFailuresSteerTheHybridAndThePureSpectraCountAll() {
    Row real = judged("ss..", Kind.REAL);
    Result both = result(4, real, judged(".sss", Kind.TRACING), passed(".s.."));
    Result unjudged = result(4, failed("ss.."), failed(".sss"), passed(".s.."));

    assertThat(rank(both, Evidence.HYBRID))
        .isEqualTo(rank(result(4, real, passed(".s..")), Evidence.HYBRID));
    assertThat(rank(both, Evidence.SLICE)).isEqualTo(rank(unjudged, Evidence.SLICE));
    assertThat(Diagnosis.of(both).groups().get(1).suspects())
        .extracting(suspect -> suspect.location().line())
        .containsExactly(3, 4, 2);
  }

  @Test
  public void withoutARealFailureAllSteer() {
    assertThat(rank(result(4, judged("ss..", Kind.FLAKY)), Evidence.HYBRID))
        .isEqualTo(rank(result(4, failed("ss..")), Evidence.HYBRID));
  }

  @Test
  public void aFailureThatWasNotRunAgainIsAsRealAsItsGroup() {
    Result result = result(4, failed("sh.."), judged("ss..", Kind.REAL), failed("..ss"));

    assertThat(Diagnosis.of(result).groups())
        .extracting(group -> group.verdict().kind())
        .containsExactly(Kind.REAL, Kind.UNKNOWN);
    assertThat(new Ranker(result).setAside()).extracting(Row::id).containsExactly("T#..ss");
  }

  @Test
  public void aGroupSaysForHowManyOfItsTestsTheVerdictWasSeen() {
    Result result = result(4, judged("ss..", Kind.REAL), judged("sss.", Kind.UNKNOWN));

    assertThat(Diagnosis.of(result).groups().get(0).verdictInWords())
        .startsWith("real for 1 of 2 tests");
  }

  @Test
  public void failuresThatRanNothingGoByTheirMessages() {
    Row lost = failed("....").withOutcome(Outcome.FAILED, "java.lang.Error: no database");
    Result result = result(4, lost.withId("T#a"), failed("...."), lost.withId("T#b"));

    assertThat(ids(Diagnosis.of(result))).containsExactly(List.of("T#a", "T#b"), List.of("T#...."));
  }

  @Test
  public void coverageAloneIsGroupedToo() {
    Row one = Rows.row(Outcome.FAILED, Status.NOT_SLICED, "hh..");
    Row other = Rows.row(Outcome.FAILED, Status.NOT_SLICED, "...h");

    assertThat(Diagnosis.of(result(4, one, other)).groups())
        .extracting(FailureGroup::suspectCount)
        .containsExactly(2, 1);
  }

  private static Row judged(String cells, Kind kind) {
    return failed(cells).with(Fact.VERDICT, FailureVerdict.of(kind, ""));
  }

  private static List<Row> copies(int count, Row row) {
    return IntStream.range(0, count).mapToObj(i -> row.withId(row.id() + i)).toList();
  }

  private static List<Suspect> rank(Result result, Evidence evidence) {
    return Ranking.of(result, RankingOptions.DEFAULT.with(evidence)).suspects();
  }

  private static List<List<String>> ids(Diagnosis diagnosis) {
    return diagnosis.groups().stream()
        .map(group -> group.rows().stream().map(Row::id).toList())
        .toList();
  }
}
