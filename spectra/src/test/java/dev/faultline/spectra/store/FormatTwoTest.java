package dev.faultline.spectra.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Approximation;
import dev.faultline.spectra.Attempt;
import dev.faultline.spectra.Changes;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.Test;

/** The stored sample was written by format 2. Once that is released, the file must never change. */
public class FormatTwoTest {
  @Test
  public void theSampleStillOpens() {
    assertThat(ResultStore.read(Path.of("src/test/resources/format-2"))).isEqualTo(sample());
  }

  @Test
  public void everyFactHasASectionOfItsOwn() throws IllegalAccessException {
    List<String> facts = new ArrayList<>();
    for (Field constant : Fact.class.getFields()) {
      facts.add(((Fact<?, ?>) constant.get(null)).name());
    }

    assertThat(Stream.concat(FactSections.OF_ROWS.stream(), FactSections.OF_RESULT.stream()))
        .map(section -> section.fact().name())
        .containsExactlyInAnyOrderElementsOf(facts)
        .doesNotHaveDuplicates();
  }

  static Result sample() {
    Result first = FormatOneTest.sample();
    Location line = new Location("p/A.java", 5);
    Location key = new Location("application.properties", 2);
    Row failed = first.rows().get(0);
    Row passed = first.rows().get(1);
    List<Step> steps = new ArrayList<>(failed.chains());
    steps.set(1, steps.get(1).with(new Observation("\"größe\"", 2, 300, -1)));
    return first
        .withRows(
            List.of(
                failed
                    .withChains(steps)
                    .with(
                        Fact.NEAR_MISSES,
                        List.of(new NearMiss(NearMiss.Kind.DECLARATION, key, "unit", 2)))
                    .with(
                        Fact.VERDICT,
                        new FailureVerdict(
                            FailureVerdict.Kind.ORDER_DEPENDENT, "seen", passed.id(), line)),
                passed
                    .with(
                        Fact.APPROXIMATIONS,
                        Set.of(Approximation.TRACE_BUDGET, Approximation.UNTRACED_CODE))
                    .with(
                        Fact.ATTEMPTS,
                        List.of(
                            new Attempt(Outcome.FAILED, "boom"), new Attempt(Outcome.PASSED, "")))))
        .with(Fact.CHANGES, new Changes("main", Set.of(line), Set.of(new Location("p/A.java", 0))));
  }
}
