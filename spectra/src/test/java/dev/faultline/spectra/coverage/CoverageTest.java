package dev.faultline.spectra.coverage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.DefUse;
import dev.faultline.spectra.DefUsePair;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Structure;
import dev.faultline.spectra.store.ResultStore;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class CoverageTest {
  private static final Method ADD = new Method("p.Box", "add", "(I)V");
  private static final Method GET = new Method("p.Box", "get", "()I");
  private static final Method NEW = new Method("p.Box", "<init>", "()V");
  private static final List<Element> LINES =
      List.of(at(1, NEW), at(2, ADD), at(3, ADD), at(4, ADD), at(5, GET), at(6, GET), at(7, GET));

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  private static Element at(int line, Method method) {
    return new Element(new Location("p/Box.java", line), method);
  }

  private static Row row(
      String id, Status status, ElementSet hit, Slice slice, Criterion... criteria) {
    return new Row(
        id,
        Outcome.PASSED,
        status,
        "",
        0,
        "",
        hit,
        Counts.UNKNOWN,
        slice,
        List.of(criteria),
        List.of(),
        Facts.none());
  }

  private static Row checking(
      String id, Criterion.Kind kind, ElementSet hit, ElementSet lines, ElementSet inherited) {
    Slice slice = new Slice(lines, hit, inherited);
    return row(
        id,
        Status.COMPLETE,
        hit,
        slice,
        new Criterion(kind, new Location("T.java", 1), true, slice));
  }

  private static DefUsePair pair(String variable, int written, int read, boolean methodScope) {
    return new DefUsePair("p.Box", variable, end(written), end(read), methodScope);
  }

  private static DefUsePair.End end(int line) {
    return new DefUsePair.End(LINES.get(line - 1), LINES.get(line - 1).method());
  }

  /** Line 1 runs in a fixture, line 6 never, and line 7 is generated. */
  private static Result result() {
    ElementSet none = ElementSet.EMPTY;
    List<DefUsePair> pairs =
        List.of(
            pair("value", 1, 5, false),
            pair("value", 2, 5, false),
            pair("value", 2, 3, true),
            pair("log[]", 4, 6, false));
    return new Result(
        LINES,
        List.of(
            checking(
                "T#asserts",
                Criterion.Kind.ASSERTION,
                ElementSet.of(4, 6),
                ElementSet.of(4),
                ElementSet.of(0)),
            checking(
                "T#throws", Criterion.Kind.EXCEPTION, ElementSet.of(1, 2), ElementSet.of(1), none),
            row("T#smoke", Status.NO_CRITERION, ElementSet.of(1, 2, 3), Slice.EMPTY)),
        ElementSet.of(0),
        Map.of(),
        Map.of(),
        List.of(),
        new Structure(
            ElementSet.of(6),
            new Goals<>(
                List.of(at(1, NEW), at(2, ADD), at(5, GET)),
                Map.of("T#smoke", ElementSet.of(1)),
                ElementSet.of(0)),
            new Goals<>(
                List.of(
                    new Branch(new Location("p/Box.java", 3), ADD, 0, 0),
                    new Branch(new Location("p/Box.java", 3), ADD, 0, 1)),
                Map.of("T#throws", ElementSet.of(1)),
                none),
            new DefUse(
                new Goals<>(
                    pairs,
                    Map.of("T#asserts", ElementSet.of(0), "T#smoke", ElementSet.of(2)),
                    none),
                ElementSet.of(0, 1, 2, 3),
                ElementSet.of(0, 1, 2))),
        Facts.none());
  }

  @Test
  public void countsEachCriterion() {
    Coverage coverage = Coverage.of(result());
    assertThat(coverage.total().values())
        .containsExactly(
            new Ratio(5, 6),
            new Ratio(1, 2),
            new Ratio(2, 3),
            new Ratio(3, 6),
            new Ratio(2, 6),
            new Ratio(2, 4));
    assertThat(coverage.packages().get("p")).isEqualTo(coverage.total());
    assertThat(coverage.methods().get("p.Box#add(int)").get(CoverageCriterion.CHECKED))
        .isEqualTo(new Ratio(1, 3));
  }

  @Test
  public void listsWhatIsNotChecked() {
    Coverage coverage = Coverage.of(result());
    assertThat(coverage.unchecked())
        .containsExactly(new Coverage.Unchecked("p.Box#add(int)", "p/Box.java", List.of(4)));
    assertThat(coverage.testsWithoutOracle()).containsExactly("T#smoke");
  }

  @Test
  public void splitsTheMissedPairs() {
    DefUseCoverage pairs = Coverage.of(result()).defUse();
    assertThat(
            List.of(pairs.classScope(), pairs.methodScope(), pairs.byValue(), pairs.byReference()))
        .containsExactly(new Ratio(1, 3), new Ratio(1, 1), new Ratio(2, 3), new Ratio(0, 1));
    assertThat(pairs.endNeverRan()).isOne();
    assertThat(pairs.neverTogether())
        .extracting(DefUseCoverage.Missed::first, DefUseCoverage.Missed::then)
        .containsExactly(tuple("add(int)", "get()"));
  }

  @Test
  public void whatWasNotMeasuredIsAbsentAndFailsItsGate() {
    Row imported = row("T#t", Status.NOT_SLICED, ElementSet.of(1), Slice.EMPTY);
    Coverage coverage =
        Coverage.of(
            new Result(
                LINES,
                List.of(imported),
                ElementSet.EMPTY,
                Map.of(),
                Map.of(),
                List.of(),
                Structure.UNKNOWN,
                Facts.none()));
    assertThat(coverage.total())
        .isEqualTo(
            Map.of(
                CoverageCriterion.LINE,
                new Ratio(1, 7),
                CoverageCriterion.METHOD,
                new Ratio(1, 3)));
    assertThat(coverage.unchecked()).isEmpty();
    assertThatThrownBy(() -> Threshold.parse("checked=1").among(coverage.total()))
        .isInstanceOf(InputException.class);
  }

  @Test
  public void aGateIsExact() {
    assertThat(Threshold.parse("def-use=72.5%"))
        .isEqualTo(new Threshold(CoverageCriterion.DEF_USE, 72.5));
    assertThat(new Ratio(29, 100).isUnder(29)).isFalse();
    assertThat(new Ratio(9999, 10000).isUnder(100)).isTrue();
    assertThatThrownBy(() -> Threshold.parse("101")).hasMessageContaining("from 0 to 100");
  }

  @Test
  public void theStructureSurvivesStorage() {
    ResultStore.write(result(), temporary.getRoot().toPath());
    assertThat(ResultStore.read(temporary.getRoot().toPath())).isEqualTo(result());
  }
}
