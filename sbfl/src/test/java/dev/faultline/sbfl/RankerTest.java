package dev.faultline.sbfl;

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
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RankerTest {
  private static final int LINES = 24;

  /** Methods and classes interleave, as lambdas and inner classes make them do. */
  @Property(tries = 100, seed = "11")
  void aUnitCountsAsOftenAsItsBusiestLineAtEveryLevel(@ForAll long seed) {
    Random random = new Random(seed);
    List<Element> elements =
        IntStream.range(0, LINES).mapToObj(line -> element(line, random.nextInt(5))).toList();
    List<Row> rows = IntStream.range(0, 6).mapToObj(i -> row(i, random)).toList();
    Result result =
        new Result(
            elements,
            rows,
            ElementSet.EMPTY,
            Map.of(),
            Map.of(),
            List.of(),
            Structure.UNKNOWN,
            Facts.none());
    Ranker ranker = new Ranker(result);
    for (Level level : Level.values()) {
      Ranking counted = ranker.rank(RankingOptions.DEFAULT.with(Evidence.COUNT).with(level));
      Ranking hit = ranker.rank(RankingOptions.DEFAULT.with(Evidence.HIT).with(level));
      for (int line = 0; line < LINES; line++) {
        Suspect unit = counted.suspectOf(line);
        IntPredicate member = element -> counted.suspectOf(element).equals(unit);
        int[] busiest = rows.stream().skip(1).mapToInt(row -> busiest(row, member)).toArray();
        assertThat(unit.tally().ef()).isEqualTo(busiest(rows.get(0), member));
        assertThat(unit.tally().ep()).isEqualTo(IntStream.of(busiest).sum());
        assertThat(hit.suspectOf(line).tally().ep())
            .isEqualTo(IntStream.of(busiest).filter(count -> count > 0).count());
      }
    }
  }

  private static int busiest(Row row, IntPredicate member) {
    int[] hit = row.hit().toArray();
    return IntStream.range(0, hit.length)
        .filter(position -> member.test(hit[position]))
        .map(row.counts()::at)
        .max()
        .orElse(0);
  }

  private static Element element(int line, int method) {
    return new Element(
        new Location("A.java", line), new Method("C" + method / 2, "m" + method, ""));
  }

  private static Row row(int number, Random random) {
    ElementSet hit = ElementSet.of(random.ints(random.nextInt(LINES), 0, LINES).toArray());
    Counts counts = Counts.of(random.ints(hit.size(), 1, 9).toArray());
    Outcome outcome = number == 0 ? Outcome.FAILED : Outcome.PASSED;
    return new Row(
        "T#" + number,
        outcome,
        Status.NOT_SLICED,
        "",
        0,
        "",
        hit,
        counts,
        Slice.EMPTY,
        List.of(),
        List.of(),
        Facts.none());
  }
}
