package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Verification;
import java.io.IOException;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Tests that a command started run again without that command. */
public class RerunsIT {
  @Rule public final Suites suites = new Suites();

  @Test
  public void fixturesInvocationsAndLongTests() throws IOException {
    Project project =
        suites.started(
            suites.compile("reruns", Suites.JUNIT4),
            List.of(),
            "org.junit.runner.JUnitCore",
            "Cases$Tidy",
            "Cases$Fixture",
            "Cases$Each",
            "Cases$Victim",
            "Cases$Long");

    Result result =
        Faultline.run(project, suites.options().budget(10_000).verdicts(true).verify(true));

    assertThat(result.rows())
        .filteredOn(Row::failed)
        .map(
            row ->
                (row.id() + " " + row.verdict().kind() + " " + row.verdict().polluter())
                    .replace("Cases$", "")
                    .strip())
        .containsExactly(
            "Fixture#classMethod REAL",
            "Each#isOne[1] REAL",
            "Victim#findsNothingLeft ORDER_DEPENDENT Tidy#passes",
            "Long#outrunsTheBudget REAL");
    assertThat(Suites.row(result, "Budget").reason()).contains("only the end");
    assertThat(Suites.row(result, "Budget").chains()).anyMatch(step -> step.detail().equals("b"));
    assertThat(result.facts().get(Fact.VERIFICATION)).isEqualTo(new Verification(6, 0, List.of()));
  }
}
