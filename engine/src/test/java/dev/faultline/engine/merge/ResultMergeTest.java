package dev.faultline.engine.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.Test;

public class ResultMergeTest {
  @Test
  public void rowsKeepTheirLinesWhenShardsKnowDifferentFiles() {
    Result merged =
        merge(
            shard(List.of("b", "d"), row("T#x", Outcome.PASSED, 1)),
            shard(List.of("a", "b", "c"), row("T#y", Outcome.FAILED, 1, 2)));

    assertThat(merged.elements()).extracting(Element::file).containsExactly("a", "b", "c", "d");
    assertThat(merged.rows())
        .extracting(Row::hit)
        .containsExactly(ElementSet.of(3), ElementSet.of(1, 2));
    assertThat(merged.rows().get(0).slice().lines()).isEqualTo(ElementSet.of(3));
  }

  @Test
  public void aTestSkippedInOneShardYieldsToTheShardThatRanIt() {
    Result merged =
        merge(
            shard(List.of("a"), row("T#x", Outcome.SKIPPED)),
            shard(List.of("a"), row("T#x", Outcome.FAILED, 0)));

    assertThat(merged.rows()).extracting(Row::outcome).containsExactly(Outcome.FAILED);
    assertThat(merged.warnings()).isEmpty();
  }

  @Test
  public void aTestThatRanTwiceKeepsBothRowsUnderUnusedIds() {
    Result merged =
        merge(
            shard(List.of("a"), row("T#x", Outcome.PASSED)),
            shard(List.of("a"), row("T#x", Outcome.FAILED), row("T#x[2]", Outcome.PASSED)));

    assertThat(merged.rows()).extracting(Row::id).containsExactly("T#x", "T#x[3]", "T#x[2]");
    assertThat(merged.warnings()).singleElement().asString().contains("T#x");
  }

  private static Result merge(Result... shards) {
    ResultMerge merge = new ResultMerge();
    Stream.of(shards).forEach(shard -> merge.add("shard", shard));
    return merge.result();
  }

  private static Result shard(List<String> files, Row... rows) {
    List<Element> elements =
        files.stream()
            .map(file -> new Element(new Location(file, 1), new Method(file, "m", "()V")))
            .toList();
    return new Result(
        elements,
        List.of(rows),
        ElementSet.EMPTY,
        Map.of(),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  private static Row row(String id, Outcome outcome, int... lines) {
    ElementSet hit = ElementSet.of(lines);
    return new Row(
        id,
        outcome,
        Status.COMPLETE,
        "",
        0,
        "",
        hit,
        Counts.UNKNOWN,
        new Slice(hit, hit, ElementSet.EMPTY),
        List.of(),
        List.of(),
        Facts.none());
  }
}
