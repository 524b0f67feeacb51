package dev.faultline.sbfl.feature;

import static dev.faultline.sbfl.Rows.failed;
import static dev.faultline.sbfl.Rows.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Rows;
import dev.faultline.sbfl.diagnosis.ChangeScope;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Structure;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.Test;

public class ChangedLinesTest {
  @Test
  public void aChangedLineLeadsIfTheFailureDependsOnItAndOldLinesStay() {
    assertThat(order(since(result(4, failed("sshs")), Set.of(line(2), line(3)), Set.of())))
        .containsExactly(2, 1, 4, 3);
  }

  @Test
  public void aChangedLineThatExplainsTheFailureLeadsHoweverManyPassingTestsUseIt() {
    Row[] rows =
        IntStream.range(0, 2000)
            .mapToObj(i -> i == 0 ? failed("ss") : Rows.passed(".s").withId("T#t" + i))
            .toArray(Row[]::new);

    assertThat(order(result(2, rows))).containsExactly(1, 2);
    assertThat(order(since(result(2, rows), Set.of(line(2)), Set.of()))).containsExactly(2, 1);
  }

  @Test
  public void aProvedHunkLeadsAndAClearedChangeGetsNoFavour() {
    Hunk third =
        new Hunk(
            Hunk.Kind.EDITED,
            "p/A.java",
            "p/A.java",
            new Hunk.Lines(2, 1, List.of()),
            Hunk.Lines.NONE,
            "");
    Proof.Reversal reversal =
        new Proof.Reversal(List.of(third), List.of(), Proof.Commit.NONE, List.of(), List.of());

    assertThat(orderWith(Proof.Status.PROVED, reversal)).containsExactly(3, 1, 2);
    assertThat(orderWith(Proof.Status.OLDER, Proof.Reversal.NONE)).containsExactly(1, 2, 3);
    assertThat(orderWith(Proof.Status.UNKNOWN, Proof.Reversal.NONE)).containsExactly(2, 1, 3);
  }

  private static List<Integer> orderWith(Proof.Status status, Proof.Reversal reversal) {
    Proof proof = new Proof(status, "", Proof.Commit.NONE, 1, reversal, List.of());
    Result result =
        Rows.withSource(
            result(3, failed("ssh").with(Fact.PROOF, proof), Rows.passed(".ss")), "a", "b", "c");
    return order(since(result, Set.of(line(2), line(3)), Set.of()));
  }

  @Test
  public void linesBesideADeletionLeadThoughNothingDependsOnThem() {
    Result result = result(4, failed("sshh"), failed("sshh").withId("T#again"));

    assertThat(order(since(result, Set.of(), Set.of(line(3))))).containsExactly(3, 4, 1, 2);
  }

  @Test
  public void aDeletedMethodHasNoNeighbours() {
    Result result = withElementsAt(Rows.result(4), 1, 2, 7, 8);
    Result marked = since(result, Set.of(), Set.of(line(4)));
    ChangedLines lines = new ChangedLines(marked, new RankedLines(marked));

    assertThat(IntStream.range(0, 4).filter(lines::isBesideDeletion)).isEmpty();
  }

  @Test
  public void aLineWithoutInstructionsChangesTheStatementThatItContinues() {
    Result result =
        Rows.withSource(
            withElementsAt(Rows.result(2), 1, 4),
            "int a = b",
            "    * c",
            "    + 1;",
            "return a; // done",
            "// new");
    Result marked = since(result, Set.of(line(3), line(5)), Set.of());
    ChangedLines lines = new ChangedLines(marked, new RankedLines(marked));

    assertThat(IntStream.range(0, 2).filter(lines::isChanged)).containsExactly(0);
  }

  @Test
  public void saysWhenOnlyTheTestChanged() {
    Result result = result(4, failed("ss..").withId("q.ATest$Inner#t"));
    Location test = new Location("q/ATest.java", 5);

    assertThat(scope(result)).isEqualTo(ChangeScope.UNKNOWN);
    assertThat(scope(since(result, Set.of(test, line(4)), Set.of())))
        .isEqualTo(ChangeScope.TEST_ONLY);
    assertThat(scope(since(result, Set.of(test, line(1)), Set.of())))
        .isEqualTo(ChangeScope.PRODUCTION);
    assertThat(scope(since(result, Set.of(line(4)), Set.of()))).isEqualTo(ChangeScope.NOTHING);
  }

  private static Result withElementsAt(Result result, int... lines) {
    List<Element> elements =
        IntStream.range(0, lines.length)
            .mapToObj(i -> new Element(line(lines[i]), result.elements().get(i).method()))
            .toList();
    return new Result(
        elements,
        List.of(),
        ElementSet.EMPTY,
        Map.of(),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  private static ChangeScope scope(Result result) {
    return Diagnosis.of(result).groups().get(0).changes();
  }

  private static Result since(Result result, Set<Location> lines, Set<Location> deletions) {
    return result.with(Fact.CHANGES, new Changes("main", lines, deletions));
  }

  private static Location line(int number) {
    return new Location("p/A.java", number);
  }

  private static List<Integer> order(Result result) {
    return Ranking.of(result, RankingOptions.DEFAULT).suspicious(9).stream()
        .map(suspect -> suspect.location().line())
        .toList();
  }
}
