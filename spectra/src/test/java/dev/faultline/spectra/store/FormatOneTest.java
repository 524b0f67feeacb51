package dev.faultline.spectra.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Approximation;
import dev.faultline.spectra.Branch;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.DefUse;
import dev.faultline.spectra.DefUsePair;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.FailureKind;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Structure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.Test;

/** The stored sample was written by format 1. Once that is released, the file must never change. */
public class FormatOneTest {
  private static final String FAILS = "p.ATest#fails[größe]";
  private static final String PASSES = "p.ATest#passes[\uD83D]";
  private static final Method SET = new Method("p.A", "set", "(I)V");
  private static final Method GET = new Method("p.A", "get", "()I");
  private static final Location CHECK = new Location("p/ATest.java", 9);
  private static final List<Element> LINES =
      List.of(
          line(2, new Method("p.A", "<clinit>", "()V")), line(4, SET), line(5, SET), line(7, GET));

  @Test
  public void theSampleStillOpens() {
    assertThat(ResultStore.read(Path.of("src/test/resources/format-1"))).isEqualTo(sample());
  }

  @Test
  public void itsRowsGetTheirTypes() {
    List<Row> rows = ResultStore.read(Path.of("src/test/resources/format-1")).rows();

    assertThat(rows)
        .extracting(Row::failureKind)
        .containsExactly(FailureKind.ASSERTION, FailureKind.NONE);
    assertThat(rows.get(1).approximations()).containsExactly(Approximation.TRACE_BUDGET);
    assertThat(rows.get(0).verdict().kind()).isEqualTo(FailureVerdict.Kind.UNKNOWN);
  }

  static Result sample() {
    return new Result(
        LINES,
        rows(),
        ElementSet.of(0),
        Map.of(
            "p/A.java",
            new SourceFile(
                "src/p/A.java", "class A {\r\n  static int unit = 1;\r\n", "src/p/A.java")),
        Map.of("p.A", "00ff"),
        List.of("a warning"),
        structure(),
        Facts.none());
  }

  private static List<Row> rows() {
    Slice slice = new Slice(ElementSet.of(2, 3), ElementSet.of(1, 2, 3), ElementSet.of(0));
    List<Step> chains =
        List.of(
            new Step(-1, CHECK, Step.Dependence.CRITERION, "", "", Observation.NONE),
            new Step(
                0, LINES.get(3).location(), Step.Dependence.RETURN, "get", "", Observation.NONE),
            new Step(
                1,
                LINES.get(0).location(),
                Step.Dependence.DATA,
                "unit",
                "p.A.<clinit>",
                Observation.NONE));
    Slice getter = new Slice(ElementSet.of(3), ElementSet.of(3), ElementSet.EMPTY);
    return List.of(
        new Row(
            FAILS,
            Outcome.FAILED,
            Status.COMPLETE,
            "",
            5_000_000_000L,
            "java.lang.AssertionError\n\tat p.A.get(A.java:7)",
            ElementSet.of(1, 2, 3),
            Counts.of(300, 1, 2),
            slice,
            List.of(new Criterion(Criterion.Kind.ASSERTION, CHECK, false, slice)),
            chains,
            Facts.<Row>none().with(Fact.FAILURE_KIND, FailureKind.ASSERTION)),
        new Row(
            PASSES,
            Outcome.PASSED,
            Status.APPROXIMATE,
            "trace budget reached",
            7,
            "",
            ElementSet.of(1, 3),
            Counts.UNKNOWN,
            getter,
            List.of(new Criterion(Criterion.Kind.EXCEPTION, CHECK, true, getter)),
            List.of(),
            Facts.<Row>none().with(Fact.APPROXIMATIONS, Set.of(Approximation.TRACE_BUDGET))));
  }

  private static Structure structure() {
    Location decision = LINES.get(1).location();
    DefUsePair pair =
        new DefUsePair(
            "p.A",
            "size",
            new DefUsePair.End(LINES.get(2), SET),
            new DefUsePair.End(LINES.get(3), GET),
            false);
    return new Structure(
        ElementSet.of(0),
        goals(List.of(LINES.get(1), LINES.get(3))),
        goals(List.of(new Branch(decision, SET, 0, 0), new Branch(decision, SET, 0, 1))),
        new DefUse(goals(List.of(pair)), ElementSet.of(0), ElementSet.of(0)));
  }

  private static <T> Goals<T> goals(List<T> all) {
    return new Goals<>(
        all,
        Map.of(FAILS, ElementSet.of(0), PASSES, ElementSet.of(all.size() - 1)),
        ElementSet.EMPTY);
  }

  private static Element line(int line, Method method) {
    return new Element(new Location("p/A.java", line), method);
  }
}
