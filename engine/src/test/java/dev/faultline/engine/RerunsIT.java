package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeFalse;

import dev.faultline.engine.launch.StoredForks;
import dev.faultline.engine.process.TestJvm;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Verification;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Tests that a command started run again without that command. */
public class RerunsIT {
  @Rule public final Suites suites = new Suites();

  @Test
  public void theEnvironmentReachesTrialsAndNoFile() throws IOException {
    assumeFalse(TestJvm.WINDOWS);
    Project java =
        suites.started(
            suites.compile("environment", Suites.JUNIT4),
            List.of(),
            "org.junit.runner.JUnitCore",
            "Cases");
    List<String> script = List.of("sh", "-c", "FROM_VAULT=CANARY-$$ exec \"$@\"", "sh");
    Project project =
        new Project(
            java.directory(),
            Suites.join(script, java.command()),
            java.classes(),
            java.testClasses(),
            List.of(),
            java.sources());

    Result result = Faultline.run(project, suites.options().verdicts(true));

    assertThat(result.rows())
        .map(row -> row.id() + " " + row.outcome() + " " + row.verdict().kind())
        .containsExactlyInAnyOrder(
            "Cases#failsWithTheVariable FAILED REAL", "Cases#noFileHoldsIt PASSED UNKNOWN");
    assertThat(suites.path("out").resolve(StoredForks.FILE_NAME))
        .content()
        .contains("FROM_VAULT")
        .doesNotContain("CANARY");
  }

  /** Two executions, a parameter of the Platform, no assertions, and TestNG's dry run. */
  @Test
  public void testsStartAsTheirBuildStartedThem() throws IOException {
    Path project = suites.copy(Path.of("src/test/resources/projects/settings"), "project");

    Result result = Faultline.run(Project.in(project), suites.options().verdicts(true));

    assertThat(result.rows()).hasSize(7);
    assertThat(result.rows())
        .filteredOn(Row::failed)
        .map(
            row ->
                row.id()
                    + " "
                    + row.verdict().kind()
                    + (row.verdict().reason().contains("build") ? " in the build" : ""))
        .containsExactlyInAnyOrder(
            "p.KeyTest#failsInTurkish[2] REAL",
            "p.NgTest#runsOnce REAL",
            "p.SettingsTest#assertionsAreOff REAL",
            "p.SettingsTest#hasTheParameter REAL",
            "p.SettingsTest#failsOnlyInTheBuild REAL in the build");
    assertThat(project.resolve("target/surefire-reports/TEST-p.SettingsTest.xml"))
        .content()
        .contains("\"passes\"");
    assertThat(
            StoredForks.read(suites.path("out"), new TestJvm(null, List.of(), null, null))
                .orElseThrow()
                .missing())
        .isEmpty();
  }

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
