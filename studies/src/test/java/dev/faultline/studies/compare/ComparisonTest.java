package dev.faultline.studies.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.Granularity;
import dev.faultline.studies.Results;
import dev.faultline.studies.prioritize.Strategy;
import java.util.List;
import java.util.function.Supplier;
import org.junit.Test;

public class ComparisonTest {
  private static Comparison compare(Results first, Results second, Granularity level) {
    return Comparison.of(
        new Side(first.build(), Spectrum.HIT), new Side(second.build(), Spectrum.HIT), level);
  }

  @Test
  public void measuresDistancesRawAndOnWhatIsCommon() {
    Comparison comparison =
        compare(
            Results.lines(5).test("T#a", "11001").test("T#b", "00100").test("T#c", "10000"),
            Results.lines(4).test("T::a", "1000").test("b(T)", "0010"),
            Granularity.LINE);
    assertThat(comparison.first().raw()).isEqualTo(new Ratio(4, 5));
    assertThat(comparison.first().common()).isEqualTo(new Ratio(3, 4));
    assertThat(comparison.first().coveredHereOnly()).containsExactly("p/A.java:2");
    assertThat(comparison.tests()).isEqualTo(new Comparison.Overlap(2, List.of("T#c"), List.of()));
    assertThat(comparison.raw().cells()).isEqualTo(3);
    assertThat(comparison.raw().percent()).isEqualTo(20);
    // b is equal, c is 20% apart and a 40%.
    assertThat(comparison.raw().perTest().histogram()).startsWith(1, 0).endsWith(0, 1, 1);
    assertThat(comparison.common().perTest().differing())
        .containsExactly(new Distances.Distance("T#a", 1, 25));
    assertThat(comparison.common().perElement().differing())
        .containsExactly(new Distances.Distance("p/A.java:2", 1, 50));
  }

  @Test
  public void alignsConstructorsEnumsAndNestedClassesWithoutTheirLines() {
    Results compiled =
        new Results()
            .method("p.E", "<init>", "(Ljava/lang/String;I)V", 1)
            .method("p.E", "<init>", "(Ljava/lang/String;ILjava/lang/String;)V", 2)
            .method("p.O$In", "<init>", "(Lp/O;I)V", 3)
            .method("p.O$In", "f", "([Ljava/util/Map$Entry;)I", 4)
            .method("p.O$In", "f", "(I)I", 5)
            .method("p.O$In", "g", "(J)V", 6)
            .test("T#t", "010101");
    Results source =
        new Results()
            .method("p.E", "E", "()", 11)
            .method("p.E", "E", "(LString;)", 12)
            .method("p.O.In", "In", "(I)", 13)
            .method("p.O.In", "f", "([LEntry;)", 14)
            .method("p.O.In", "f", "(I)", 15)
            .method("p.O.In", "g", "", 16)
            .test("T#t", "010101");
    Comparison comparison = compare(compiled, source, Granularity.METHOD);
    assertThat(comparison.elements()).isEqualTo(new Comparison.Overlap(6, List.of(), List.of()));
    assertThat(comparison.raw().cells()).isZero();
  }

  @Test
  public void mergesInvocationsThatTheToolsNameDifferently() {
    Comparison comparison =
        compare(
            Results.lines(2).test("T#p[0]", "10").test("T#p[1]", "01"),
            Results.lines(2).test("T#p", "11"),
            Granularity.LINE);
    assertThat(comparison.mergedTests()).containsExactly("T#p");
    assertThat(comparison.raw().cells()).isZero();
  }

  @Test
  public void attributesEachDifference() {
    Supplier<Results> program =
        () ->
            new Results()
                .method("p.A", "setUp", "()V", 1)
                .method("p.A", "raise", "()V", 2)
                .method("p.A", "table", "()V", 3)
                .method("p.A", "other", "()V", 4);
    Results first =
        program
            .get()
            .method("p.A", "access$000", "()V", 5)
            .method("p.A", "extra", "()V", 6)
            .method("q.B", "m", "()V", 1)
            .test("T#a", "1100000", "0100000", Criterion.Kind.EXCEPTION)
            .test("T#b", "1001111", "0000000")
            .test("U#c", "0001000", "0000000")
            .outside("0010000");
    Results second = program.get().test("T#a", "0010").test("T#b", "0000");
    assertThat(compare(first, second, Granularity.LINE).causes())
        .extracting(
            Comparison.Attributed::cause,
            Comparison.Attributed::firstOnly,
            Comparison.Attributed::secondOnly)
        .containsExactly(
            tuple(Cause.TEST_ON_ONE_SIDE, 1L, 0L),
            tuple(Cause.GENERATED_CODE, 1L, 0L),
            tuple(Cause.OTHER_MODULE, 1L, 0L),
            tuple(Cause.ELEMENT_ON_ONE_SIDE, 1L, 0L),
            tuple(Cause.CLASS_INITIALIZER, 0L, 1L),
            tuple(Cause.EXCEPTION, 1L, 0L),
            tuple(Cause.SET_UP, 2L, 0L),
            tuple(Cause.UNEXPLAINED, 1L, 0L));
  }

  @Test
  public void comparesOrdersAndReductions() {
    // The orders are abcd and bacd: of six pairs one is discordant.
    Impact impact =
        Impact.of(
            Results.matrix("1111", "1110", "1100", "1000"),
            Results.matrix("0011", "1110", "1100", "1000"),
            Strategy.GENERAL);
    assertThat(impact.tau().value()).isCloseTo(4 / 6.0, within(1e-12));
    assertThat(impact.prefixes().get(0).tau().value()).isEqualTo(-1);
    assertThat(impact.firstSubset()).isEqualTo(new Impact.Subset(1, new Ratio(2, 4)));
    assertThat(impact.secondSubset()).isEqualTo(new Impact.Subset(2, new Ratio(4, 4)));
  }

  @Test
  public void withoutACommonTestOnlyTotalsAreCompared() {
    Comparison comparison =
        compare(
            Results.lines(2).test("T#a", "11"),
            Results.lines(2).test("all", "10"),
            Granularity.LINE);
    assertThat(comparison.second().raw()).isEqualTo(new Ratio(1, 2));
    assertThat(comparison.raw()).isNull();
  }

  @Test
  public void refusesResultsOfDifferentCode() {
    Results other = new Results().method("q.B", "m", "()V", 1).test("T#a", "1");
    assertThatThrownBy(() -> compare(Results.lines(1).test("T#a", "1"), other, Granularity.LINE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no line in common");
  }
}
