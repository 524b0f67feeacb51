package dev.faultline.sbfl.diagnosis;

import static dev.faultline.spectra.Step.Dependence.CALL;
import static dev.faultline.spectra.Step.Dependence.CRITERION;
import static dev.faultline.spectra.Step.Dependence.DATA;
import static dev.faultline.spectra.Step.Dependence.RETURN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.sbfl.Rows;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

public class ChainBuilderTest {
  private static final Location TEST = new Location("q/ATest.java", 9);
  private static final Location FAULT = new Location("p/A.java", 2);
  private static final Location MAPPER =
      new Location("com/fasterxml/jackson/databind/ObjectMapper.java", 70);
  private static final Location MATCHER =
      new Location("org/springframework/test/util/AssertionErrors.java", 5);

  private final List<Step> steps = new ArrayList<>();

  @Test
  public void foldsLibraryStepsAndNamesThePropertyAfterItsGetter() {
    add(TEST, CRITERION, "");
    add(MAPPER, RETURN, "write");
    add(new Location("com/fasterxml/jackson/core/Buffer.java", 3), DATA, "chars");
    add(new Location("org/unheard/Of.java", 3), DATA, "x");
    add(FAULT, RETURN, "getNet");

    assertThat(chain(row("")).steps())
        .extracting(step -> step.folded() + " " + step.description())
        .containsExactly(
            "0 failed assertion",
            "3 through Jackson and org.unheard, as `net`",
            "0 return from getNet()");
  }

  @Test
  public void aCrossingOfUntracedCodeNamesItsOwnProperty() {
    add(TEST, CRITERION, "");
    add(new Location(MAPPER.file(), 0), DATA, "net");
    add(FAULT, DATA, "cents");

    assertThat(chain(row("")).steps().get(1).label()).isEqualTo("through Jackson, as `net`");
  }

  @Test
  public void aCheckInsideALibraryIsPlacedInTheUsersTest() {
    add(MATCHER, CRITERION, "");
    add(new Location(MATCHER.file(), 4), CALL, "fail");
    add(TEST, CALL, "andExpect");
    add(FAULT, RETURN, "total");
    Row row =
        row(
            "java.lang.AssertionError: no\n\tat org.springframework.test.util.AssertionErrors.fail(AssertionErrors.java:5)\n\tat p.A.m0(A.java:1)\n\tat q.ATest.t(ATest.java:9)\n\tat q.ATest.u(ATest.java:20)");

    FailedTest test = Diagnosis.of(Rows.result(2, row)).groups().get(0).tests().get(0);
    assertThat(test.place()).contains(TEST);
    assertThat(test.message()).isEqualTo("no");
    assertThat(chain(row).steps()).extracting(ChainStep::location).containsExactly(TEST, FAULT);
  }

  @Test
  public void showsTheValueAndWhenItFlowed() {
    add(TEST, CRITERION, "");
    steps.add(new Step(0, FAULT, DATA, "grams", "", new Observation("250", 2, 0, -1)));

    assertThat(chain(row("")).steps().get(1).description())
        .isEqualTo("data through grams = 250 (call 2)");
  }

  @Test
  public void aNearMissFollowsTheStepThatItSitsBeside() {
    add(TEST, CRITERION, "");
    add(new Location("p/A.java", 1), RETURN, "height");
    Row row =
        row("")
            .with(
                Fact.NEAR_MISSES,
                List.of(new NearMiss(NearMiss.Kind.WRONG_TARGET, FAULT, "width", 1)));

    assertThat(chain(row).steps())
        .extracting(ChainStep::kind)
        .containsExactly("criterion", "return", "near-miss");
  }

  private void add(Location line, Step.Dependence dependence, String detail) {
    steps.add(new Step(steps.size() - 1, line, dependence, detail, "", Observation.NONE));
  }

  private Row row(String failure) {
    Row row = Rows.failed("ss").withId("q.ATest#t").withOutcome(Outcome.FAILED, failure);
    Criterion check =
        new Criterion(Criterion.Kind.ASSERTION, steps.get(0).location(), false, row.slice());
    return row.withSlices(row.slice(), List.of(check)).withChains(steps);
  }

  private static Chain chain(Row row) {
    return ShortestChains.of(Rows.result(2, row)).to(FAULT).orElseThrow();
  }
}
