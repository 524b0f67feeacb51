package dev.faultline.sbfl.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Rows;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GroupingTest {
  private static final int LINES = 8;

  @Property(tries = 200, seed = "17")
  void eachFailureIsInOneGroupThatIsRankedAsIfAlone(@ForAll long seed) {
    Random random = new Random(seed);
    List<Row> rows = IntStream.range(0, 12).mapToObj(i -> row(random).withId("T#" + i)).toList();
    Result result = Rows.result(LINES).withRows(rows);

    List<FailureGroup> groups = Diagnosis.of(result, LINES).groups();

    assertThat(groups.stream().flatMap(group -> group.rows().stream()))
        .containsExactlyInAnyOrderElementsOf(rows.stream().filter(Row::failed).toList());
    for (FailureGroup group : groups) {
      List<Row> alone =
          rows.stream().filter(row -> !row.failed() || group.rows().contains(row)).toList();
      assertThat(group.ranking())
          .isEqualTo(
              Ranking.of(result.withRows(unjudged(alone)), RankingOptions.DEFAULT)
                  .suspicious(LINES));
    }
  }

  @Example
  void failuresThatOneReversalCuresAreOneGroup() {
    Hunk hunk = new Hunk(Hunk.Kind.ADDED, "a", "a", Hunk.Lines.NONE, Hunk.Lines.NONE, "");
    Proof.Reversal reversal =
        new Proof.Reversal(List.of(hunk), List.of(), Proof.Commit.NONE, List.of(), List.of());
    Proof proof = new Proof(Proof.Status.PROVED, "", Proof.Commit.NONE, 1, reversal, List.of());
    Row first = Rows.failed("s.").with(Fact.PROOF, proof);
    Row unrelated = Rows.failed(".s").with(Fact.PROOF, proof);
    Row uncured = Rows.failed("sh");

    assertThat(Diagnosis.of(Rows.result(2, first, unrelated, uncured)).groups())
        .extracting(FailureGroup::rows)
        .containsExactly(List.of(first, unrelated), List.of(uncured));
  }

  private static List<Row> unjudged(List<Row> rows) {
    return rows.stream().map(row -> row.with(Fact.VERDICT, FailureVerdict.NOT_RUN_AGAIN)).toList();
  }

  private static Row row(Random random) {
    String cells =
        random
            .ints(LINES, 0, 7)
            .mapToObj(i -> "...hrsi".substring(i, i + 1))
            .collect(Collectors.joining());
    FailureVerdict.Kind[] kinds = FailureVerdict.Kind.values();
    FailureVerdict verdict = FailureVerdict.of(kinds[random.nextInt(kinds.length)], "");
    return random.nextBoolean()
        ? Rows.passed(cells)
        : Rows.failed(cells).with(Fact.VERDICT, verdict);
  }
}
